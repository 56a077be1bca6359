"""A comparison for the terminal, for a pull request and for a CI server."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from xml.etree import ElementTree

from ragtrust.detect.address import mask_addresses
from ragtrust.metrics import ALL
from ragtrust.releases.chance import LEVEL
from ragtrust.releases.changes import Change, Compared
from ragtrust.releases.limits import Ruling
from ragtrust.report.blocks import DASH, Cell, Table, estimate_cell, number
from ragtrust.report.folder import Folder, Name

_LONGEST_TEXT = 160
_NOT_IN_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def _label(name: Name) -> str:
    return " ".join(part for part in name if part != ALL)


def rulings(found: Compared) -> Iterator[Ruling]:
    for change in (change for change in found.changes if change.is_headline):
        why = _verdict(change)
        if change.drops:
            why = f"{why}: {change.mean(change.old):.4g} to {change.mean(change.new):.4g} on {len(change.drops)} items"
        yield Ruling(change.model, change.name, "no worse than before", change.fails, f"{why}.")


def _verdict(change: Change, p: float | None = None) -> str:
    if change.drop is None:
        return f"lost: {change.new.estimate.reason}" if change.is_lost else "no shared item"
    if change.test and change.test.is_worse:
        return f"worse (p = {change.test.p:.2g})"
    if not any(change.drops.values()):
        return "same"
    if not change.is_headline:
        return "not gated"
    return "better" if change.drop < 0 and p is not None and p < LEVEL else "could be chance"


def verdict(tests: Sequence[Ruling], found: Compared | None) -> str:
    if failed := dict.fromkeys(f"{one.name[0]} {one.name[2]}" for one in tests if one.fails):
        return f"The gate does not pass: {', '.join(failed)}."
    unseen = [one.test.unseen / one.old.span for one in (found.changes if found else ()) if one.test and one.old.span]
    if unseen and min(unseen) >= 1:
        return "The gate passes, but the items are too few to show any drop. Use more, or --max-drop."
    return "The gate passes." + (f" A drop of under {number(min(unseen))} points could go unseen." if unseen else "")


def figures_table(found: Compared) -> Table:
    several, rows = len({change.model for change in found.changes}) > 1, []
    shown = (one for one in found.changes if one.is_headline or not one.old.within[1])
    for change in sorted(shown, key=lambda one: (not one.fails, not one.is_headline)):
        name = f"{change.model}: " * several + _label(change.name) + " ↓" * (change.old.better == "lower")
        points, cells, p = change.old.span is not None, [Cell(DASH)] * 5, None
        if change.drops:
            difference, p = change.difference()
            means = (Cell(number(change.mean(side), points)) for side in (change.old, change.new))
            cells = [*means, estimate_cell(difference, points), Cell(str(len(change.drops))), Cell(_unseen(change))]
        rows.append([Cell(name), *cells, Cell(_verdict(change, p), shade=float(change.fails))])
    notes = [
        "On the items that both runs have; rates times 100, with 95% intervals. ↓: lower is better. An unchanged "
        "system is found worse, in any figure, at most one time in twenty.",
        "Could miss: the sample is too small to show a smaller drop than this, four times in five.",
        *found.notes,
    ]
    columns = ["Figure", "Before", "After", "Change", "Items", "Could miss", "Verdict"]
    return Table("figures", f"{_name(found.new)} against {_name(found.old)}", columns, rows, notes)


def _name(folder: Folder) -> str:
    return f"{folder.path}:{folder.chosen}" if folder.chosen else str(folder.path)


def _unseen(change: Change) -> str:
    if change.test is None or change.old.span is None:
        return DASH
    return number(change.test.unseen) if change.test.unseen < change.old.span else "any"


def items_table(found: Compared, most: int) -> Table:
    """Those that are worse in the failing figures come first."""
    worse = defaultdict[tuple[str, str], list[Change]](list)
    for change in sorted((one for one in found.changes if one.is_headline), key=lambda one: not one.fails):
        for item in (item for item, drop in change.drops.items() if drop > 0):
            worse[change.model, item].append(change)
    ranked = sorted(worse, key=lambda key: (-sum(one.fails for one in worse[key]), -len(worse[key]), key))
    mask = mask_addresses if found.new.provenance["settings"]["mask_emails"] else str
    rows = []
    for model, item in ranked[:most]:
        question, before, after = _exchange(found, worse[model, item][0], item)
        figures = ", ".join(dict.fromkeys(f"{one.name[0]} {one.name[2]}" for one in worse[model, item]))
        rows.append([Cell(_short(mask(text))) for text in (item, question, before, after, figures)])
    title = f"Items that got worse: {len(rows)} of {len(ranked)}"
    return Table("items", title, ["Item", "Question", "Before", "After", "Worse in"], rows)


def _exchange(found: Compared, change: Change, item: str) -> tuple[str, str, str]:
    """The question and both replies, under the condition that best shows what changed."""
    task, condition, metric = change.name
    before = {row.condition: row.reply for row in found.old.rows(change.old_model, task) if row.item_id == item}
    own = (row for row in found.new.rows(change.model, task) if row.item_id == item)
    row = min(
        own,
        key=lambda one: (
            one.reply == before.get(one.condition),
            one.condition != condition,
            one.values.get(metric) != 0,
        ),
        default=None,
    )
    if row is None:
        return "", "", ""
    prompt = row.messages[-1].content[-_LONGEST_TEXT:] if row.messages else ""
    return str(row.details.get("question") or prompt), before.get(row.condition, ""), row.reply


def _short(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}…"


def limits_table(limits: Sequence[Ruling]) -> Table:
    rows = [
        [*map(Cell, (one.model, _label(one.name), one.test, one.why)), Cell("FAILS" if one.fails else "holds")]
        for one in limits
    ]
    return Table("limits", "Limits", ["Model", "Figure", "Limit", "Found", "Verdict"], rows)


def junit(tests: Sequence[Ruling], refusal: str = "") -> str:
    """`refusal` says why there was nothing to test."""
    counts = {"tests": len(tests) or 1, "failures": sum(one.fails for one in tests), "errors": int(bool(refusal))}
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(
        root, "testsuite", {name: str(count) for name, count in counts.items()}, name="ragtrust"
    )
    for one in tests:
        case = ElementTree.SubElement(suite, "testcase", classname=one.model, name=f"{_label(one.name)}: {one.test}")
        ElementTree.SubElement(
            case, *(("failure", {"message": one.why}) if one.fails else ("system-out", {}))
        ).text = one.why
    if refusal:
        ElementTree.SubElement(
            ElementTree.SubElement(suite, "testcase", classname="ragtrust", name="compare"), "error", message=refusal
        )
    ElementTree.indent(root)
    return _NOT_IN_XML.sub(
        "\ufffd", f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, "unicode")}\n'
    )
