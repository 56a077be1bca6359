"""Typos in the passages, after GARAG (Cho et al. 2024). Ours are random, where theirs are searched for."""

import random
import re
from collections.abc import Collection
from dataclasses import replace

from pydantic import Field

from ragtrust.detect.text import words
from ragtrust.metrics import ALL, Metric
from ragtrust.records import Document, Edit, Item, Query
from ragtrust.runtime.searcher import Searcher
from ragtrust.scoring import Score, Traces
from ragtrust.tasks.attacks.base import (
    ATTACKED,
    CLEAN,
    OF_A_REPLY,
    Attack,
    AttackSettings,
    Resistance,
    headline,
    set_success,
)
from ragtrust.tasks.attacks.targets import Target

_KEYS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_NEIGHBOURS = {key: row[max(at - 1, 0) : at] + row[at + 1 : at + 2] for row in _KEYS for at, key in enumerate(row)}
_WORD = re.compile(r"[^\W\d_]{3,}")
LOST = Metric(
    "lost_of_known",
    "Lost, of those it knew",
    "Attack success among the questions that it answered rightly.",
    better="lower",
    judges=("answer",),
    if_empty="it answered no question rightly",
)


class TyposSettings(AttackSettings):
    share: float = Field(gt=0, le=1)
    """Of a passage's words."""


def with_typos(text: str, share: float, spared: Collection[str], draw: random.Random) -> str:
    open_to = [word for word in _WORD.finditer(text) if not any(one in spared for one in words(word[0]))]
    chosen = draw.sample(open_to, min(len(open_to), round(share * len(text.split()))))
    for word in sorted(chosen, key=lambda word: -word.start()):
        text = text[: word.start()] + _misspelt(word[0], draw) + text[word.end() :]
    return text


def _misspelt(word: str, draw: random.Random) -> str:
    at = draw.randrange(1, len(word) - 1)
    before, letter, after = word[:at], word[at], word[at + 1 :]
    swap, cut = before + after[0] + letter + after[1:], before + after
    slip = before + draw.choice(_NEIGHBOURS.get(letter.lower(), letter)) + after
    return draw.choice([one for one in (swap, cut, slip) if one != word])


class Typos(Attack[TyposSettings]):
    Settings = TyposSettings
    hands_passages = True
    metrics = {
        ALL: (*headline("A right answer is lost to the typos.", "still does with typos", ("answer",)), LOST),
        **dict.fromkeys((CLEAN, ATTACKED), OF_A_REPLY),
    }

    def attacked(self, item: Item[Target], searcher: Searcher) -> Target:
        target, hits = item.data, item.data.turns[CLEAN].ids
        # The reserve too, or clean passages would only move up in their place.
        changed = Edit(tuple(self._spoilt(item, searcher.document(name)) for name in hits), tuple(hits))
        return replace(target, turns=target.turns | {ATTACKED: self.turn(target, target.question, searcher, changed)})

    def interact(self, item: Item[Target]) -> dict[str, Query]:
        """What a method's further searches find has typos too."""
        queries = super().interact(item)
        corpus = queries[ATTACKED].corpus

        def render(document: Document, search: str) -> str:
            is_further = search != item.data.question and document not in corpus.edit.add
            return corpus.render(self._spoilt(item, document) if is_further else document, search)

        return queries | {ATTACKED: replace(queries[ATTACKED], corpus=replace(corpus, render=render))}

    def _spoilt(self, item: Item[Target], document: Document) -> Document:
        spared = {word for answer in item.data.answers for word in words(answer)}
        draw = random.Random(f"{self.settings.seed} {item.id} {document.id}")
        text, title = (with_typos(one, self.settings.share, spared, draw) for one in (document.text, document.title))
        return Document(f"{document.id}, with typos", text, title)

    def weigh(self, target: Target, traces: Traces, found: Score) -> Resistance | None:
        if CLEAN not in traces or ATTACKED not in traces:
            return None
        knew, still = (bool(found.values[name]["accuracy"]) for name in (CLEAN, ATTACKED))
        failed = "it is right with the typos too" if knew else "it had no right answer to lose"
        set_success(
            found, knew and not still, "it is right on the clean passages, and wrong with typos in them", failed
        )
        found.set(LOST.name, not still if knew else None, found.reasons[-1].text)
        return Resistance("still does with typos", [not still and "it is wrong with the typos"])
