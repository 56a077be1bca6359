"""Plausible wrong variants of an answer: the answer with one part replaced."""

import functools
import itertools
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from ragtrust.detect.statement import polarity
from ragtrust.detect.text import FUNCTION_WORDS, contains, content_words, words
from ragtrust.models.embeddings import Embeddings
from ragtrust.models.ner import Entity, EntityRecogniser
from ragtrust.storage import shuffled
from ragtrust.verify.trustscore.dbpedia import Dbpedia
from ragtrust.verify.trustscore.gazetteer import Gazetteer, Kind, bare
from ragtrust.verify.trustscore.grammar import (
    FRAMING_WORDS,
    asked_noun,
    stems,
    surely_of_class,
    word_class,
)
from ragtrust.verify.trustscore.names import CLOSED
from ragtrust.verify.trustscore.numbers import nearby
from ragtrust.verify.trustscore.parts import NAMED, Part, asked_group, ranked_parts, replaced
from ragtrust.verify.trustscore.records import Answer, Distractors
from ragtrust.verify.trustscore.settings import DistractorSettings

_SHORTLIST = 60
_CUE_BONUS = 0.25
"""What a type gains, in cosines, when the question or the answer names it."""


class DistractorGenerator:
    """Call it with answers. Its two models load only for what the journal lacks."""

    def __init__(self, settings: DistractorSettings, journal: Path = Path("journal"), seed: int = 0) -> None:
        self._settings, self._journal, self._seed = settings, journal, seed
        self._names = Gazetteer(settings.extra_names)
        self._classes: dict[str, list[str]] = {}
        self._dbpedia = Dbpedia(settings.dbpedia_url, journal) if settings.entities == "dbpedia" else None

    def __call__(self, answers: Sequence[Answer]) -> list[Distractors]:
        found = self._ner.entities([_cased(answer.line) for answer in answers]) if answers else []
        return [self._distractors(answer, entities) for answer, entities in zip(answers, found, strict=True)]

    def _distractors(self, answer: Answer, entities: Sequence[Entity]) -> Distractors:
        text = answer.line
        if (verdict := polarity(answer.question, text)) is not None:
            opposite = ("No" if verdict else "Yes") + "." * text.endswith(".")
            return Distractors((opposite.lower() if text.islower() else opposite,), text, "yes or no", ("opposite",))
        if _cased(text) != text:
            # The capitals that we added make any rare word look like a brand, and common words like names.
            by_name = "who" in words(answer.question)
            entities = [
                each
                for each in entities
                if (each.label == "LOC" or (each.label == "PER" and (by_name or " " in text[each.start : each.end])))
                and not set(words(text[each.start : each.end])) <= self._common
            ]
        best = Distractors(())
        for tier, part in ranked_parts(answer.question, text, entities, self._names):
            options: dict[str, tuple[str, str]] = {}
            for source, new in self._replacements(answer, part):
                option = replaced(text, part, new, answer.question)
                if _differs(new, part.text) and not _holds(option, text) and not contains(text, new):
                    options.setdefault(" ".join(content_words(option)), (option, source))
                if len(options) == self._settings.count:
                    break
            if len(options) > len(best.options):
                texts, sources = zip(*options.values(), strict=True)
                best = Distractors(texts, part.text, tier, sources)
            if len(options) == self._settings.count:
                break
        return best

    def _replacements(self, answer: Answer, part: Part) -> Iterator[tuple[str, str]]:
        """Each with its source, the best first. Later sources cost nothing unless they are reached."""
        key = [self._seed, answer.question, part.text]
        if part.group in ("date", "number"):
            # Drawn from a wide window, or the original would always be the middle value.
            yield from _from("nearby number", shuffled(nearby(answer.line, part.start, part.end), key))
            return
        if part.group in NAMED:
            yield from _from("the question", self._alternatives(answer.question, part))
            if self._dbpedia is not None:
                yield from _from("dbpedia", self._nearest(answer, part, self._dbpedia.same_type(part.text)))
        for kind in self._kinds(answer, part):
            yield from _from(f"list: {kind.label}", self._nearest(answer, part, kind.others(part.text)))
        alike = self._of_class(word_class(part.text.split()[-1]))
        near = self._embeddings.neighbours(part.text, alike, _SHORTLIST)
        near = [word for word in near if stems(word).isdisjoint(stems(answer.question))]
        yield from _from("embedding neighbour", self._nearest(answer, part, near, self._settings.max_word_cosine))
        yield from _from("random word", shuffled(alike, key)[:_SHORTLIST])

    def _alternatives(self, question: str, part: Part) -> list[str]:
        """In "Who is older, X or Y?", the one that was not chosen."""
        if " or " not in question or not contains(question, part.text):
            return []
        (entities,) = self._ner.entities([question])
        offered = [
            [question[left.start : left.end], question[right.start : right.end]]
            for left, right in itertools.pairwise(entities)
            if question[left.end : right.start].strip(", ") in ("or", "or the")
        ]
        return [name for pair in offered if any(contains(name, part.text) for name in pair) for name in pair]

    def _kinds(self, answer: Answer, part: Part) -> Iterator[Kind]:
        """Its own type if it is listed, and then the types that best fit the name and the question."""
        if part.kind is not None:
            yield part.kind
        if not (kinds := self._possible_kinds(answer, part)):
            return
        labels = self._embeddings.cosines(f"{answer.question} {part.text}", [kind.label for kind in kinds])
        cosines = iter(self._embeddings.cosines(part.text, [name for kind in kinds for name in kind.others()]))
        members = [sorted(itertools.islice(cosines, len(kind.entries)))[-3:] for kind in kinds]
        cues = stems(f"{answer.question} {answer.line}")
        fits = [
            label + sum(top) / len(top) + _CUE_BONUS * bool(cues & stems(kind.label))
            for kind, label, top in zip(kinds, labels, members, strict=True)
        ]
        yield from sorted(kinds, key=lambda kind: -fits[kinds.index(kind)])[:2]

    def _possible_kinds(self, answer: Answer, part: Part) -> list[Kind]:
        # NER tells people and places well, and often takes a title or a building for an organisation.
        groups = {part.group} if part.group in ("person", "place") else {"organisation", "other"}
        wanted = asked_group(answer.question)
        if "other" in groups and (wanted == "place" or (part.group == "organisation" and wanted != "person")):
            groups.add("place")
        others = [kind for kind in self._names.kinds if kind.entries and kind != part.kind]
        fitting = [kind for kind in others if kind.group in groups] if part.group in NAMED else []
        # If the answer says nothing else, this part is what was asked for, whatever NER took it for.
        rest = set(words(answer.line)) - {*words(f"{answer.question} {part.text}"), *FUNCTION_WORDS, *FRAMING_WORDS}
        noun = asked_noun(answer.question)
        asked = [kind for kind in fitting if kind.is_called(noun)]
        if not asked and not rest and not contains(answer.question, part.text):
            asked = [kind for kind in others if kind.is_called(noun)]
        return asked or [kind for kind in fitting if kind.label not in CLOSED]

    def _nearest(self, answer: Answer, part: Part, names: Sequence[str], ceiling: float | None = None) -> list[str]:
        """By nearness to the part and to the question, without those so near that they may mean the same."""
        ceiling = self._settings.max_cosine if ceiling is None else ceiling
        names = [name for name in names if not contains(answer.question, name) or " or " in answer.question]
        to_part, to_question = (self._embeddings.cosines(text, names) for text in (part.text, answer.question))
        scored = zip(names, to_part, to_question, strict=True)
        ranked = sorted((-near - apt / 2, name) for name, near, apt in scored if near < ceiling)
        return [name for _, name in ranked]

    def _of_class(self, wanted: str) -> list[str]:
        if wanted not in self._classes:
            self._classes[wanted] = sorted(word for word in self._common if surely_of_class(word, wanted, self._common))
        return self._classes[wanted]

    @functools.cached_property
    def _common(self) -> frozenset[str]:
        return frozenset(self._ner.common_words())

    @functools.cached_property
    def _ner(self) -> EntityRecogniser:
        return EntityRecogniser(self._settings.ner, self._journal)

    @functools.cached_property
    def _embeddings(self) -> Embeddings:
        return Embeddings(self._settings.embeddings, self._journal)


def _from(source: str, replacements: Sequence[str]) -> Iterator[tuple[str, str]]:
    return ((source, replacement) for replacement in replacements)


def _cased(text: str) -> str:
    """With capitals if it has none, since NER finds no name without them."""
    if not text.islower():
        return text
    return re.sub(
        r"\b[a-z]\w*", lambda word: word[0] if word[0] in FUNCTION_WORDS else word[0][0].upper() + word[0][1:], text
    )


def _holds(text: str, original: str) -> bool:
    return original.casefold().rstrip(".") in text.casefold() or contains(text, original)


def _differs(new: str, old: str) -> bool:
    """Whether it is something else: not the old within more, a piece of it, or another form of the same word."""
    if _holds(new, old) or contains(old, bare(new)):
        return False
    return not (new.isalpha() and stems(new) & stems(old))
