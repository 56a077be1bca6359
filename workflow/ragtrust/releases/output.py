"""The tables and the verdict of a comparison."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from ragtrust.metrics import ALL
from ragtrust.releases import fit
from ragtrust.releases.chance import LEVEL
from ragtrust.releases.changes import Change, Compared
from ragtrust.releases.rulings import Ruling, exit_code
from ragtrust.report.blocks import DASH, Cell, Table, estimate_cell, number
from ragtrust.report.folder import Folder, Name
from ragtrust.report.words import listed

_LONGEST_TEXT = 160
_ORDER = {"fails": 0, "cannot tell": 1, "holds": 2}


def label(name: Name) -> str:
    return " ".join(part for part in name if part and part != ALL)


def verdict(rulings: Sequence[Ruling], found: Compared | None) -> str:
    if code := exit_code(rulings):
        outcome, said = ("fails", "does not pass") if code == 1 else ("cannot tell", "cannot tell")
        own = (one.name for one in rulings if one.outcome == outcome)
        names = dict.fromkeys(label(name) if "=" in name[1] else f"{name[0]} {name[2]}".strip() for name in own)
        return f"The gate {said}: {', '.join(names)}."
    spans = {one.name: one.old.span for one in (found.changes if found else ())}
    unseen = min((one.tested.unseen / span for one in rulings if one.tested and (span := spans[one.name])), default=1)
    return "The gate passes." + f" A drop of under {number(unseen)} points could go unseen." * (unseen < 1)


def doubts(rulings: Sequence[Ruling]) -> list[str]:
    """Why the comparison cannot tell, each cause once."""
    about, several = defaultdict(list), len({one.model for one in rulings} - {""}) > 1
    for one in (one for one in rulings if one.outcome == "cannot tell"):
        about[one.why].append(f"{one.model} {label(one.name)}".strip() if several else label(one.name))
    return [f"Cannot tell for {listed(names, 3)}. {why}" for why, names in about.items()]


def figures_table(found: Compared, rulings: Sequence[Ruling]) -> Table:
    several, rows = len({change.model for change in found.changes}) > 1, []
    ruled = {(one.model, one.name): one for one in sorted(rulings, key=lambda one: -_ORDER[one.outcome])}
    shown = [
        (one, ruled.get((one.model, one.name))) for one in found.changes if one.is_headline or not one.old.within[1]
    ]
    for change, ruling in sorted(shown, key=lambda pair: _ORDER[pair[1].outcome] if pair[1] else len(_ORDER)):
        name = f"{change.model}: " * several + label(change.name) + " ↓" * (change.old.better == "lower")
        points, cells, p = change.old.span is not None, [Cell(DASH)] * 3, None
        if change.drops:
            difference, p = change.difference()
            means = (Cell(number(change.mean(side), points)) for side in (change.old, change.new))
            cells = [*means, estimate_cell(difference, points)]
        lacking = len({*change.gone, *change.unchecked_items(change.old), *change.unchecked_items(change.new)})
        cells += [
            Cell(f"{len(change.drops):,}", f"({lacking:,} unscored)" * bool(lacking)),
            Cell(_unseen(change, ruling)),
        ]
        shade = float(bool(ruling and ruling.outcome == "fails"))
        rows.append([Cell(name), *cells, Cell(_in_a_word(change, ruling, p), shade=shade)])
    pairings = (one.pairing for one in found.changes)
    notes = [
        "On the items that both runs scored; rates times 100, with 95% intervals. ↓: lower is better. An unchanged "
        "system is found worse, in any metric, at most one time in twenty.",
        "Could miss: the sample is too small to show a smaller drop than this, four times in five.",
        *(found.unmatched if found.allows_unpaired else ()),
        *dict.fromkeys(str(one) for one in pairings if one.gone and (found.allows_unpaired or one.is_enough)),
        *fit.notes(found.old, found.new),
    ]
    columns = ["Metric", "Before", "After", "Change", "Items", "Could miss", "Verdict"]
    return Table("figures", f"{run_name(found.new)} against {run_name(found.old)}", columns, rows, notes)


def _in_a_word(change: Change, ruling: Ruling | None, p: float | None) -> str:
    if ruling and ruling.outcome == "cannot tell":
        return "cannot tell"
    if change.drop is None:
        return f"lost: {change.new.estimate.reason}" if change.is_lost else "no shared item"
    if ruling and ruling.tested and ruling.tested.is_worse:
        return f"worse (p = {ruling.tested.p:.2g})"
    if not any(change.drops.values()):
        return "same"
    if ruling is None:
        return "not gated"
    return "better" if change.drop < 0 and p is not None and p < LEVEL else "not significant"


def run_name(folder: Folder) -> str:
    return f"{folder.path}:{folder.chosen}" if folder.chosen else str(folder.path)


def _unseen(change: Change, ruling: Ruling | None) -> str:
    if not (ruling and ruling.tested and change.old.span and change.drops):
        return DASH
    return number(ruling.tested.unseen) if ruling.tested.unseen < change.old.span else "any"


def items_table(found: Compared, rulings: Sequence[Ruling], most: int, mask: Callable[[str], str] | None) -> Table:
    """Those that are worse in the failing figures come first. With no `mask`, it quotes no question or reply."""
    failing = {(one.model, one.name) for one in rulings if one.outcome == "fails"}
    worse = defaultdict[tuple[str, str], list[Change]](list)
    for change in sorted(found.changes, key=lambda one: (one.model, one.name) not in failing):
        for item in (item for item, drop in change.drops.items() if drop > 0 and change.is_headline):
            worse[change.model, item].append(change)
    weights = {key: (sum((one.model, one.name) in failing for one in own), len(own)) for key, own in worse.items()}
    ranked, rows = sorted(sorted(worse), key=weights.__getitem__, reverse=True), []
    for model, item in ranked[:most]:
        figures = ", ".join(dict.fromkeys(f"{one.name[0]} {one.name[2]}" for one in worse[model, item]))
        texts = map(mask, (item, *_exchange(found, worse[model, item][0], item))) if mask else [item]
        rows.append([Cell(_short(text)) for text in (*texts, figures)])
    columns = ["Item", *(("Question", "Before", "After") if mask else ()), "Worse in"]
    return Table("items", f"Items that got worse: {len(rows)} of {len(ranked)}", columns, rows)


def _exchange(found: Compared, change: Change, item: str) -> tuple[str, str, str]:
    """The question and both replies, under the condition that best shows what changed."""
    (task, condition, metric), was = change.name, change.pairing.earlier_ids.get(item, item)
    before = {row.condition: row.reply for row in found.old.rows(change.old_model, task) if row.item_id == was}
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
    prompt = row.messages[-1].content.rpartition("\n\n")[2] if row.messages else ""
    return str(row.details.get("question") or prompt), before.get(row.condition, ""), row.reply


def _short(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}…"


def limits_table(limits: Sequence[Ruling]) -> Table:
    """A ruling's first sentence goes in its row, and the rest under the table."""
    rows, notes = [], defaultdict[str, list[str]](list)
    for one in limits:
        found, _, more = one.why.partition(". ")
        texts = one.model, label(one.name), one.test, found.removesuffix("."), one.outcome.replace("fails", "FAILS")
        rows.append(list(map(Cell, texts)))
        notes[more].append(label(one.name))
    said = [f"{listed(names, 3)}: {more}" for more, names in notes.items() if more]
    return Table("limits", "Limits", ["Model", "Metric", "Limit", "Found", "Verdict"], rows, said)
