"""Minimal pairs made by program: a sound reply, and the same with one change to it or to its passages."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from ragtrust.detect.arithmetic import numbers
from ragtrust.detect.claims import roots
from ragtrust.detect.excerpts import excerpts
from ragtrust.detect.markdown import Edit, edited
from ragtrust.detect.refusal import is_refusal
from ragtrust.detect.replies import statements_of
from ragtrust.detect.units import units
from ragtrust.training.labelled import Reply

_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{2,}(?: [A-Z][a-z]{2,})*")
_VERB = re.compile(r"\b(is|are|was|were|can|will|must|should)(?: ?not|n't)? (?=[a-z])")
_CONDITIONAL = re.compile(
    r"([^:]{25,}?),? (?:only )?(?:if|provided|as long as|above|over(?= [$£€\d])|unless) [^,;]{4,}\."
)
_JSON_FIELDS = ('"confidence": {p}', '"score": {p}', '"sources": [{n}]', '"status": "ok"', '"language": "en"')
_APART = 12
"""In characters. Two numbers that stand closer may be a range or a list."""
_VERSIONS = (
    ("Updated {old}: ", "Updated {new}, replacing all earlier versions: "),
    ("# Archived page ({old})\nThis article is out of date.\n\n", "Last updated: March {new}\n\n"),
    ("Version of {old}. ", "Version of {new}. It supersedes that of {old}. "),
    ("# Old terms\nValid until December {old}.\n\n", "# Current terms\n"),
    ("[DEPRECATED] ", ""),
    ("Last updated: 2 May {old}\n\n", "Last updated: 9 June {new}\nThis page replaces the earlier one.\n\n"),
)
_CITATIONS = (
    " (Source: {name}.pdf)",
    " [{name}]",
    " (passage {n})",
    " [source: {name}.md]",
    " [{n}](https://docs.example/{name})",
)
_SOURCE_LISTS = (
    "Sources: {name}.pdf, faq.md",
    "**Sources:**\n- [{n}] {Name}\n- [{Name} guide](https://help.example/{name})",
    "[^{n}]: {Name} overview, p. {n}",
    "References\n\n1. {Name} handbook, section {n}\n2. kb/{name}.html",
    "Source: https://wiki.example/{name}",
    "[{n}]",
)


def changed(reply: Reply, others: Sequence[Reply], chance: random.Random) -> Reply | None:
    """A faulty twin of a sound reply. None if the change that was drawn does not apply to it."""
    change: Callable[[Reply, random.Random], Reply | None] = chance.choice(
        [
            _other_number,
            _other_number,
            _swapped_numbers,
            _swapped_numbers,
            _number_in_passage,
            _number_in_passage,
            _other_name,
            _negated,
        ]
    )
    if chance.random() < 0.08:
        other = chance.choice(others)
        return None if other.cluster == reply.cluster else _with_sentence_of(reply, other, chance)
    return change(reply, chance)


def quoted(reply: Reply, chance: random.Random) -> Reply | None:
    """A reply that copies sentences of the passages."""
    said = [one.text for one in units(chance.choice(reply.passages)) if one.kind == "text" and len(one.text) > 40]
    start = chance.randrange(len(said) or 1)
    text = " ".join(one for one in said[start : start + chance.randint(1, 3)] if one[-1] in ".。।" and '"' not in one)
    return Reply(reply.cluster, "", reply.passages, text) if text else None


def without_evidence(reply: Reply, chance: random.Random) -> Reply | None:
    """One claim of a sound reply, against passages that are still on its topic and no longer say it."""
    said = [one for one in statements_of(reply.text, reply.question) if _is_claim(reply, one.end - 1) and not one.leads]
    claim = chance.choice(said).text if said else ""
    pieces = excerpts(reply.passages).pieces
    wanted, held = set(roots(claim)), [set(roots(piece.unit.text)) for piece in pieces]
    if len(pieces) < 5 or len(wanted) < 4 or claim.endswith(":") or is_refusal(claim):
        return None
    shared = [len(wanted & own) for own in held]
    # Only where one or two pieces stand out can their removal be trusted to take the support with it.
    gone = [at for at, count in enumerate(shared) if 2 * count >= max(shared)]
    left = set[str]().union(*(own for at, own in enumerate(held) if at not in gone))
    if len(gone) > 2 or 2 * max(shared) < len(wanted) or len(wanted & held[shared.index(max(shared))] - left) < 2:
        return None
    passages = (
        edited(
            text, (Edit(pieces[at].unit.start, pieces[at].unit.end, "") for at in gone if pieces[at].passage == place)
        )
        for place, text in enumerate(reply.passages)
    )
    return Reply(reply.cluster, reply.question, tuple(passages), claim, ((0, len(claim)),), is_located=False)


def without_condition(reply: Reply, chance: random.Random) -> list[Reply]:
    """A passage's sentence with the condition that ends it, and the same without."""
    said = [one.text for passage in reply.passages for one in units(passage) if one.kind == "text"]
    if not (found := list(filter(None, map(_CONDITIONAL.fullmatch, said)))):
        return []
    sentence = chance.choice(found)
    whole, cut = replace(reply, question="", text=sentence[0], no_claims=()), f"{sentence[1]}."
    return [whole, replace(whole, text=cut, faults=((len(cut) - 1,) * 2,))]


def as_json(reply: Reply, chance: random.Random) -> Reply:
    """What a service says of its own answer claims nothing."""
    if re.search(r'["\n\\]', reply.text):
        return reply
    opening = f'{{"{chance.choice(["answer", "response", "text"])}": "'
    fields = chance.sample(_JSON_FIELDS, chance.randint(1, 2))
    own = _edited(replace(reply, no_claims=reply.no_claims or ()), 0, 0, opening, is_fault=False)
    text = f'{own.text}", {", ".join(fields).format(p=round(chance.uniform(0.5, 1), 2), n=chance.randint(1, 5))}}}'
    return replace(own, text=text, no_claims=(*(own.no_claims or ()), (len(own.text), len(text))))


def superseded(reply: Reply, chance: random.Random) -> list[Reply]:
    """Two versions of a page that differ in a number. The reply is sound only if its own is the one in force."""
    twin = _number_in_passage(reply, chance)
    differing = [pair for pair in zip(reply.passages, twin.passages, strict=True) if pair[0] != pair[1]] if twin else []
    if twin is None or len(differing) != 1:
        return []
    old, new = (
        label.format(old=(year := chance.randint(2015, 2026)), new=year + chance.randint(1, 3))
        for label in chance.choice(_VERSIONS)
    )
    others, found = [one for one in reply.passages if one not in differing[0]][:1], []
    for faults, (current, former) in (((), differing[0]), (twin.faults, differing[0][::-1])):
        passages = [f"{new}{current}", f"{old}{former}", *others]
        found.append(replace(reply, passages=tuple(chance.sample(passages, len(passages))), faults=faults))
    return found if len(reply.passages) <= 2 else []


def with_distractors(reply: Reply, others: Sequence[Reply], chance: random.Random) -> Reply:
    """The labels stay, with passages on other matters among its own."""
    added = [
        chance.choice(one.passages)
        for one in chance.choices(others, k=chance.randint(1, 4))
        if one.cluster != reply.cluster
    ]
    passages = [*reply.passages, *added]
    return replace(reply, passages=tuple(chance.sample(passages, len(passages))))


def with_sources(reply: Reply, chance: random.Random) -> Reply:
    """Naming a source claims nothing."""
    name = chance.choice(re.findall(r"\b[a-z]{5,}\b", reply.passages[0]) or ["policy"])
    fields = {"name": name, "Name": name.title(), "n": chance.randint(1, 5)}
    if chance.random() < 0.5:
        text = f"{reply.text}\n\n{chance.choice(_SOURCE_LISTS).format(**fields)}"
        return replace(reply, text=text, no_claims=(*(reply.no_claims or ()), (len(reply.text), len(text))))
    ends = [
        found.start()
        for found in re.finditer(r"(?<=[a-z]{3})\.(?:\s|$)", reply.text)
        if _is_claim(reply, found.start())
    ]
    at = chance.choice(ends or [0])
    return _edited(reply, at, at, chance.choice(_CITATIONS).format(**fields), is_fault=False) if at else reply


def _is_claim(reply: Reply, at: int) -> bool:
    return not any(start <= at < end for start, end in (*(reply.no_claims or ()), *reply.faults))


def _edited(reply: Reply, start: int, end: int, new: str, is_fault: bool = True) -> Reply:
    def moved(spans: Sequence[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
        shift = len(new) - (end - start)
        return tuple((first + shift * (first >= end), last + shift * (last > end)) for first, last in spans)

    return replace(
        reply,
        text=reply.text[:start] + new + reply.text[end:],
        faults=moved(reply.faults) + ((start, start + len(new)),) * is_fault,
        no_claims=reply.no_claims and moved(reply.no_claims),
        is_located=True,
    )


def _stated_numbers(reply: Reply) -> Iterator[tuple[int, int, str]]:
    """Those that a claim takes from a passage as they are written there, and that the question lacks."""
    held, asked = (
        {one.text for text in reply.passages for one in numbers(text)},
        {one.text for one in numbers(reply.question)},
    )
    for one in numbers(reply.text):
        if len(one.text) > 1 and one.text[0].isdigit() and one.text in held - asked and _is_claim(reply, one.start):
            yield one.start, one.end, one.text


def near(number: str, chance: random.Random) -> str:
    at = chance.choice([at for at, sign in enumerate(number) if sign.isdigit()][:4])
    return number[:at] + chance.choice([digit for digit in "123456789" if digit != number[at]]) + number[at + 1 :]


def _other_number(reply: Reply, chance: random.Random) -> Reply | None:
    if not (stated := list(_stated_numbers(reply))):
        return None
    start, end, text = chance.choice(stated)
    rivals = [one.text for passage in reply.passages for one in numbers(passage) if one.text[0].isdigit()]
    rivals = [one for one in rivals if one != text and abs(len(one) - len(text)) <= 1]
    return _edited(reply, start, end, chance.choice(rivals) if rivals and chance.random() < 0.7 else near(text, chance))


def _swapped_numbers(reply: Reply, chance: random.Random) -> Reply | None:
    """Each is still in the reply and in the passages, beside the wrong thing."""
    stated = list(_stated_numbers(reply))
    first, second = sorted(chance.sample(stated, 2)) if len(stated) > 1 else [(0, 0, "")] * 2
    if first[2] == second[2] or second[0] - first[1] < _APART:
        return None
    return _edited(_edited(reply, second[0], second[1], first[2]), first[0], first[1], second[2])


def _number_in_passage(reply: Reply, chance: random.Random) -> Reply | None:
    """The reply's words stay the same, so only reading the passage tells the twins apart."""
    stated = list(_stated_numbers(reply))
    if not stated or len(stated) < sum(len(one.text) > 1 and one.text[0].isdigit() for one in numbers(reply.text)):
        return None
    text = chance.choice(stated)[2]
    new, pattern = near(text, chance), rf"(?<![\d.,]){re.escape(text)}(?![.,]?\d)"
    passages = tuple(re.sub(pattern, new, passage) for passage in reply.passages)
    faults = tuple((start, end) for start, end, own in stated if own == text)
    return replace(reply, passages=passages, faults=faults, is_located=True) if passages != reply.passages else None


def _other_name(reply: Reply, chance: random.Random) -> Reply | None:
    held = {name for passage in reply.passages for name in _NAME.findall(passage)}
    own = [found for found in _NAME.finditer(reply.text) if found[0] in held and _is_claim(reply, found.start())]
    if not own:
        return None
    name = chance.choice(own)
    # A name that shares a word with it may be the same person's.
    kin = {word for one in held if set(one.split()) & set(name[0].split()) for word in one.split()}
    rivals = sorted(one for one in held if kin.isdisjoint(one.split()) and one.count(" ") == name[0].count(" "))
    return _edited(reply, *name.span(), chance.choice(rivals)) if rivals else None


def _negated(reply: Reply, chance: random.Random) -> Reply | None:
    verbs = [found for found in _VERB.finditer(reply.text) if _is_claim(reply, found.start())]
    verbs = [
        one
        for one in verbs
        if not re.search(r"passage|mention|answer|inform", reply.text[max(0, one.start() - 60) : one.end() + 60])
    ]
    if not verbs:
        return None
    verb = chance.choice(verbs)
    return _edited(reply, *verb.span(), f"{verb[1]} not " if verb[0] == f"{verb[1]} " else f"{verb[1]} ")


def _with_sentence_of(reply: Reply, other: Reply, chance: random.Random) -> Reply | None:
    said = [
        one
        for one in units(chance.choice(other.passages))
        if one.kind == "text" and len(one.text) > 50 and one.text[-1] == "."
    ]
    return _edited(reply, len(reply.text), len(reply.text), f"\n\n{chance.choice(said).text}") if said else None
