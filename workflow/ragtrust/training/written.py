"""The model-written, model-labelled replies in training/written. Its README has the notation."""

import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml

from ragtrust.records import Case, Message
from ragtrust.training.labelled import Label, Reading, Reply, Span

_MARKED = re.compile(r"\{\{(.*?)\}\}(?!\})|<<|>>", re.S)
_WHOLE_SENTENCE = re.compile(r"(?s)\s*\w.{12,}[.!。।]\s*")
_LABELS: dict[str, Label] = {"yes": "yes", "no": "no", "partly": "other", "neither": "other"}


def entries(folder: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each with its name. Every value is read as text, so that a bare yes or 12 stays as written."""
    for path in sorted(folder.glob("*.yaml")):
        for at, entry in enumerate(yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)):
            yield f"{path.stem}/{at}", entry


def replies(name: str, scenario: dict[str, Any], faulty: int, chance: random.Random) -> Iterator[Reply]:
    """Each reply as it is sound, and `faulty` times with faults, which take turns so that most are seen."""
    passages = tuple(passage.strip() for passage in scenario["passages"])
    for reply in scenario["replies"]:
        marked = reply["a"].strip()
        choices = [_options(found[1]) for found in _MARKED.finditer(marked) if found[1] is not None]
        wrong = [(at, option) for at, options in enumerate(choices) for option in range(1, len(options))]
        chance.shuffle(wrong)
        for picked in [[], *(wrong[start::faulty][:3] for start in range(min(faulty, len(wrong))))]:
            text, faults, no_claims = _filled(
                marked, [own[dict(picked).get(at, 0)] for at, own in enumerate(choices)], dict(picked)
            )
            if text.strip():
                yield Reply(name, reply["q"], passages, text, faults, no_claims, history=history(reply))


def history(asked: dict[str, Any]) -> tuple[Message, ...]:
    return tuple(Message(role, text) for turn in asked.get("before") or () for role, text in turn.items())


def _options(choice: str) -> list[str]:
    """Leaving out a whole sentence makes no other one false."""
    right, *wrong = choice.split("=>")
    return [right, *(one for one in wrong if one != right and (one.strip() or not _WHOLE_SENTENCE.fullmatch(right)))]


def _filled(
    marked: str, options: Sequence[str], wrong: dict[int, int]
) -> tuple[str, tuple[Span, ...], tuple[Span, ...]]:
    text, done, opened, faults, no_claims, chosen = "", 0, 0, list[Span](), list[Span](), enumerate(options)
    for found in _MARKED.finditer(marked):
        text, done = text + marked[done : found.start()], found.end()
        if found[0] == "<<":
            opened = len(text)
        elif found[0] == ">>":
            no_claims.append((opened, len(text)))
        else:
            at, option = next(chosen)
            faults += [(len(text), len(text) + len(option))] * (at in wrong)
            text += option
    return text + marked[done:], tuple(faults), tuple(no_claims)


def readings(name: str, entry: dict[str, Any]) -> Iterator[Reading]:
    for label, texts in entry["replies"].items():
        for text in texts:
            if entry["role"] != "answer":
                yield Reading(
                    name, Case(entry["role"], text, entry["q"], fact=entry.get("fact", "")), (_LABELS[label],)
                )
                continue
            for which in ("first", "second"):
                own: Label = "yes" if label.startswith(which) else "other" if label.endswith("doubts") else "no"
                yield Reading(name, Case("answer", text, entry["q"], [[entry[which]]]), (own,))


def calibration(folder: Path) -> Iterator[Reply]:
    """Whole replies as a log has them, which are never trained on. Each is taken with its fault, if it has one."""
    for name, scenario in entries(folder / "calibration"):
        for reply in scenario["replies"]:
            marked, passages = reply["a"].strip(), (scenario["passages"][int(at) - 1] for at in reply["retrieved"])
            options = [found[1].rpartition("=>")[2] for found in _MARKED.finditer(marked)]
            text, faults, _ = _filled(marked, options, dict.fromkeys(range(len(options)), 1))
            yield Reply(name, reply["q"], tuple(passages), text, faults)
