"""The baselines as one row, and how the models stand to it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from ragtrust.report.blocks import DASH, Cell, Key, Statement, Table, Term, Tone, figure_cell, measured, number
from ragtrust.report.findings import too_few
from ragtrust.report.results import Results
from ragtrust.report.words import counted, listed
from ragtrust.systems.baselines import PREFIX

BEST = "the best that a trivial baseline gets"
_TERM = Term("A trivial baseline", "It has no model: for example, it always refuses, or copies a passage.")
_ABOVE, _CLOSE, _NO_BETTER, _UNTESTED = (
    "Clearly above it",
    "Too few items to tell",
    "No better than it",
    "No trivial baseline was scored",
)
_MOST_APART = 3
_FEWEST = 6
"""On fewer items no paired test reaches p under 0.05, though two intervals may lie apart."""


def folded(results: Results, table: Table) -> Table:
    baselines = [row for row in table.rows if row and row[0].text.startswith(PREFIX)]
    if not baselines:
        return table
    best = [_best_cell(results, cells) for cells in list(zip(*baselines, strict=True))[1:]]
    rows = [*(row for row in table.rows if not (row and row[0].text.startswith(PREFIX))), [Cell(BEST), *best]]
    return replace(table, rows=rows, terms={**table.terms, BEST: _TERM}, as_csv=table.as_csv or table)


def _best_cell(results: Results, cells: Sequence[Cell]) -> Cell:
    shown = {cell.figure: cell for cell in cells if cell.figure and cell.shows_figure}
    if (key := _best(results, shown)) is None:
        return Cell(DASH, hint="neither end of this score is best" if shown else cells[0].hint)
    return replace(shown[key], shade=None, tone="", hint=f"{key[0].removeprefix(PREFIX)}; {shown[key].hint}")


def _best(results: Results, keys: Iterable[Key]) -> Key | None:
    found = {key: one for key in keys if (one := measured(results, key)) and one[0].better}
    return max(found, key=lambda key: found[key][1] * (1 if found[key][0].better == "higher" else -1), default=None)


def verdicts(results: Results, table: Table, keys: Iterable[Key], noun: str) -> list[Statement]:
    """On one score a task, of which higher is better. There is no pass mark, so none of them is ever good."""
    own, policies = list[Key](), defaultdict[str, list[Key]](list)
    for key in keys:
        (policies[key[1]] if key[0].startswith(PREFIX) else own).append(key)
    if not policies:
        return []
    best = {task: _best(results, theirs) for task, theirs in policies.items()}
    standings = defaultdict[str, dict[Key, str]](dict)
    for key in own:
        standings[key[0]][key] = _standing(results, key, best.get(key[1]))
    if len(standings) > _MOST_APART:
        return [_of_many(standings, noun, table.name)]
    return [_of_one(results, model, found, best, noun, table.name) for model, found in standings.items()]


def _standing(results: Results, key: Key, best: Key | None) -> str:
    """Clearly above: the two 95% intervals lie apart."""
    ours, theirs = measured(results, key), best and measured(results, best)
    if not ours or not theirs:
        return _UNTESTED
    low, high = ours[0].estimate.ci_low, theirs[0].estimate.ci_high
    if ours[1] <= theirs[1]:
        return _NO_BETTER
    are_apart = low is not None and high is not None and low > high
    return _ABOVE if are_apart and ours[0].estimate.n >= _FEWEST else _CLOSE


def _tone(standings: Iterable[str]) -> Tone:
    kinds = set(standings) - {_UNTESTED}
    return "bad" if kinds == {_NO_BETTER} else "" if kinds == {_ABOVE} else "unsure"


def _of_one(
    results: Results, model: str, found: Mapping[Key, str], best: Mapping[str, Key | None], noun: str, table: str
) -> Statement:
    def named(key: Key) -> str:
        one = measured(results, key)
        return f"{key[1]} ({number(one[1])})" if one and (one[1] or found[key] != _NO_BETTER) else key[1]

    kinds = {kind: [key for key in found if found[key] == kind] for kind in (_ABOVE, _CLOSE, _NO_BETTER, _UNTESTED)}
    text = " ".join(f"{kind}: {', '.join(map(named, keys))}." for kind, keys in kinds.items() if keys)
    if len(found) == 1 and (rival := best.get((own := next(iter(found)))[1])):
        ours, theirs = (figure_cell(results, key) for key in (own, rival))
        text = f"It scores {ours.text} {ours.detail}; {BEST} is {theirs.text} {theirs.detail}."
    tested = len(found) - len(kinds[_UNTESTED])
    where = (
        f"any of {tested} {noun}s" if tested > 2 else " or ".join(key[1] for key in found if found[key] != _UNTESTED)
    )
    if not tested:
        lead = f"{model} could not be set against a trivial baseline."
    elif kinds[_ABOVE]:
        where = f"{len(kinds[_ABOVE])} of {tested} {noun}s" if tested > 1 else where
        lead = f"{model} clearly beats a trivial baseline on {where}."
    else:
        lead = f"{model} {'is not shown to' if kinds[_CLOSE] else 'does not'} beat a trivial baseline on {where}."
    few = "" if kinds[_CLOSE] else too_few(results, found)
    return Statement("verdict", lead, f"{text} {few}".strip(), _tone(found.values()), table=table)


def _of_many(standings: Mapping[str, Mapping[Key, str]], noun: str, table: str) -> Statement:
    tested = [(key, kind) for own in standings.values() for key, kind in own.items() if kind != _UNTESTED]
    tasks = list(dict.fromkeys(key[1] for key, _ in tested))
    above = [key for key, kind in tested if kind == _ABOVE]
    always = [model for model in standings if tasks and sum(key[0] == model for key in above) == len(tasks)]
    where = f"all {counted(len(tasks), noun)}" if len(tasks) > 1 else listed(tasks) or "anything"
    lead = f"{len(always) or 'None'} of the {len(standings)} clearly beat a trivial baseline on {where}"
    counts = ", ".join(f"{task} {sum(key[1] == task for key in above)}" for task in tasks)
    text = f"How many clearly beat it: {counts}." if len(tasks) > 1 else ""
    text = f"Namely {listed(always, 4)}. {text}".strip() if 0 < len(always) < len(standings) else text
    return Statement("verdict", f"{lead}.", text, _tone(kind for _, kind in tested), table=table)
