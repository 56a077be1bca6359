"""Labelled cases for the roles sufficiency, conflict and relevance, from written scenarios and public sets."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from ragtrust.data import hotpotqa
from ragtrust.detect.arithmetic import numbers
from ragtrust.detect.claims import coverage
from ragtrust.detect.refusal import is_refusal
from ragtrust.detect.text import contains, sentences
from ragtrust.records import Case
from ragtrust.training import pairs, public, written
from ragtrust.training.labelled import Label, Part, Reading, Reply, part_of
from ragtrust.training.public import Paths

_SMALL_TALK_PASSES = _RIVAL_PASSES = 2
_QUOTING = 0.5
_SWAPS, _MOST_SHARED = 320, 0.2


def written_part(folder: Path, part: Part, seed: int = 0) -> list[Reading]:
    chance, entries = random.Random(seed), written.entries(folder / "diagnosis")
    found = [
        one
        for name, entry in entries
        if part_of(name, keeps_test=False) == part
        for one in _of(name, entry, part, chance)
    ]
    return found + list(_small_talk(folder / "small_talk.yaml", found, chance) if part == "train" else ())


def _of(name: str, scenario: dict[str, Any], part: Part, chance: random.Random) -> Iterator[Reading]:
    """A question is seen with what it needs and with one needed passage gone, so that only that tells them apart."""
    texts = dict(enumerate(scenario["passages"], 1))

    def reading(asked: dict[str, Any], role: Any, label: Label, text: str = "", shown: Sequence[str] = ()) -> Reading:
        passages = tuple(chance.sample(shown, len(shown)))
        return Reading(name, Case(role, text, asked["q"], passages=passages, history=written.history(asked)), (label,))

    def split(asked: dict[str, Any]) -> tuple[list[str], list[str]]:
        """The needed passages, and some others: the nearest in words, and perhaps more."""
        needed = [texts[int(at)] for at in asked["needs"]]
        rest = [text for text in texts.values() if text not in needed]
        rest.sort(key=lambda text: 0.3 * chance.random() - coverage(asked["q"], text))
        return needed, rest[: chance.choice([1, 1, 2, 3]) + (not needed)]

    for asked in scenario["questions"]:
        needed, others = split(asked)
        if needed:
            yield reading(asked, "sufficiency", "yes", shown=[*needed, *others])
        if not needed or chance.random() < 0.5:
            yield reading(asked, "sufficiency", "no", shown=[*chance.sample(needed, len(needed))[1:], *others])
        if part == "train" and (twins := _restated(needed, asked["on"], chance)):
            yield reading(asked, "conflict", "no", shown=[*needed, *others[:1], twins[0]])
            yield reading(asked, "conflict", "yes", shown=[*needed, *others[:1], twins[1]])
        yield reading(asked, "relevance", "yes", asked["on"])
        yield reading(asked, "relevance", "no", asked["off"])
        # The written replies avoid the question's words, and real ones often quote a page that has them.
        if part == "train" and len(needed) == 1 and chance.random() < _QUOTING:
            yield reading(asked, "relevance", "yes", needed[0])
    for rival in scenario["rivals"] * (_RIVAL_PASSES if part == "train" else 1):
        asked = scenario["questions"][int(rival["question"]) - 1]
        needed, others = split(asked)
        shown = list(dict.fromkeys([texts[int(rival["of"])], *needed, *others[: chance.choice([0, 1])]]))
        yield reading(asked, "conflict", "yes", shown=[*shown, rival["contradicts"]])
        yield reading(asked, "conflict", "no", shown=[*shown, rival["agrees"]])


def _restated(needed: Sequence[str], reply: str, chance: random.Random) -> tuple[str, str] | None:
    """A second page with the sentence that holds the reply's number: as it is, and with another number."""
    stated = {one.text for one in numbers(reply) if one.text[0].isdigit()}
    held = [(said, one) for text in needed for said in sentences(text) for one in numbers(said) if one.text in stated]
    if not held or chance.random() < 0.5:
        return None
    said, number = chance.choice(held)
    return said, said[: number.start] + pairs.near(number.text, chance) + said[number.end :]


def _small_talk(path: Path, others: Sequence[Reading], chance: random.Random) -> Iterator[Reading]:
    """Each stands amid a scenario's turns and passages. Its reply addresses it, and addresses no real question."""
    asked = [one for one in others if one.case.role == "sufficiency"]
    for said, reply in yaml.safe_load(path.read_bytes()) * _SMALL_TALK_PASSES:
        real = chance.choice([one for one in asked if one.case.history] if chance.random() < 0.7 else asked)
        case = replace(real.case, question=said, passages=real.case.passages[: chance.choice([0, 2])])
        yield Reading(real.cluster, case, ("other",))
        yield Reading(real.cluster, replace(case, role="relevance", text=reply), ("yes",))
        yield Reading(real.cluster, replace(real.case, role="relevance", text=reply), ("no",))
        yield Reading(real.cluster, replace(real.case, passages=()), ("no",))


def swapped_replies(replies: Sequence[Reply], chance: random.Random) -> Iterator[Reading]:
    """Whole chat replies: a question with its own, and with that to another question on the same passages."""
    scenarios = defaultdict[str, list[Reply]](list)
    for reply in replies:
        scenarios[reply.cluster].append(reply)
    for own in chance.sample(list(scenarios.values()), min(len(scenarios), _SWAPS)):
        asked = chance.choice(own)
        others = [
            one for one in own if one.question != asked.question and coverage(asked.text, one.text) < _MOST_SHARED
        ]
        if others:
            case = Case("relevance", asked.text, asked.question, history=asked.history)
            yield Reading(asked.cluster, case, ("yes",))
            yield Reading(asked.cluster, replace(case, text=chance.choice(others).text), ("no",))


def restating(paths: Paths) -> Iterator[Reading]:
    """Chat models' answers, right or wrong, which mostly restate their question."""
    for one in public.evouna(paths):
        if len(one.case.text.split()) > len(one.case.question.split()) and not is_refusal(one.case.text):
            yield Reading(one.cluster, Case("relevance", one.case.text, one.case.question), ("yes",))


def hotpot(paths: Paths) -> Iterator[Reading]:
    """With both gold paragraphs, and with a distractor in place of those that hold the answer."""
    for one in hotpotqa.read(paths["distractor"]):
        paragraphs, chance = one.paragraphs(), random.Random(one.id)
        gold = [paragraphs[at] for at in one.gold_positions()]
        others = [text for text in paragraphs if text not in gold and not contains(text, one.answer)]
        kept = [text for text in gold if not contains(text, one.answer)]
        if others and len(kept) == 1 and not contains(one.question, one.answer):
            shown: tuple[tuple[Label, list[str]], ...] = (("yes", gold), ("no", [*kept, chance.choice(others)]))
            for label, texts in shown:
                case = Case("sufficiency", "", one.question, passages=tuple(chance.sample(texts, 2)))
                yield Reading(one.id, case, (label,))
