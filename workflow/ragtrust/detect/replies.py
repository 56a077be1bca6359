"""A reply as statements that a judge can read one by one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ragtrust.detect.citation import marks
from ragtrust.detect.markdown import Edit
from ragtrust.detect.text import clipped, size
from ragtrust.detect.units import Kind, Unit, units

_LONGEST_BARE_ANSWER = 6
_LEADS_KEPT = 2


@dataclass(frozen=True)
class Statement:
    start: int
    end: int
    text: str
    """It stands alone: a list item has its lead-in, a table row its header, and a bare answer its question. A
    heading, or a table's header, opens with #."""
    context: str
    """Its heading, and what comes just before it."""
    kind: Kind
    leads: tuple[int, ...]
    """Where the units start whose words it repeats."""


def statements_of(reply: str, question: str, citations: Iterable[Edit] | None = None) -> list[Statement]:
    """One for each unit. The edits take citation marks out; by default, the numbered ones."""
    if citations is None:
        citations = (Edit(*mark.span(), "") for mark in marks(reply) if not mark["bare"])
    found = units(reply, citations)
    return [_statement(at, found, question) for at in range(len(found))]


def _statement(at: int, found: Sequence[Unit], question: str) -> Statement:
    unit = found[at]
    parents = [found[parent] for parent in unit.parents if unit.kind != "text" or found[parent].kind != "heading"]
    leads = [] if unit.kind == "header" else parents[-_LEADS_KEPT:]
    text = ": ".join([*(clipped(lead.text.rstrip(":：."), 8, 12) for lead in leads), unit.text])
    if unit.kind in ("heading", "header"):
        text = f"# {unit.text}"
    elif (
        not at
        and unit.kind in ("text", "item")
        and size(text) <= _LONGEST_BARE_ANSWER
        and not text.endswith((":", "："))
    ):
        text = f"{clipped(question, 15, 25)} {text}".strip()
    return Statement(unit.start, unit.end, text, _context(at, found), unit.kind, tuple(lead.start for lead in leads))


def _context(at: int, found: Sequence[Unit]) -> str:
    places = {*found[at].parents[:1], *range(max(0, at - 2), at)}
    return clipped(" ".join(found[place].text for place in sorted(places)), 15, 35)
