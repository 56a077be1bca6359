"""The user's own limits on figures."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from ragtrust.errors import UserError, nearest
from ragtrust.metrics import ALL
from ragtrust.records import Figure
from ragtrust.releases.changes import Change
from ragtrust.report.folder import Folder, Name, picked

_ROUNDING = 1e-9
_IDLE = " Its score is 0, as that of a system that refuses everything is. Add --min score=X."


@dataclass(frozen=True)
class Ruling:
    model: str
    name: Name
    test: str
    fails: bool
    why: str


def on_values(folder: Folder, least: Sequence[str], most: Sequence[str]) -> Iterator[Ruling]:
    for model in folder.models if least or most else ():
        figures = folder.figures(model)
        for option, sign, given in (("--min", 1, least), ("--max", -1, most)):
            for name, limit in (pair for word in given for pair in _limits(option, word, figures)):
                value, test = figures[name].estimate.value, f"{option} {limit:g}"
                _refuse_if_percent(option, limit, figures[name])
                if value is None:
                    yield Ruling(model, name, test, True, f"It has no value: {figures[name].estimate.reason}.")
                else:
                    score = figures.get((name[0], ALL, "score"))
                    is_idle = sign < 0 and score and score.estimate.value == 0
                    why = f"It is {value:.4g}." + (_IDLE if is_idle and value <= limit else "")
                    yield Ruling(model, name, test, sign * (value - limit) < -_ROUNDING, why)


def on_drops(changes: Sequence[Change], given: Sequence[str]) -> Iterator[Ruling]:
    for name, limit in (pair for word in given for pair in _limits("--max-drop", word, {one.name for one in changes})):
        for change in (change for change in changes if change.name == name):
            _refuse_if_percent("--max-drop", limit, change.old)
            drop, test = change.drop, f"--max-drop {limit:g}"
            why = (
                "No item has it in both runs."
                if drop is None
                else f"It is {'worse' if drop > 0 else 'better'} by {abs(drop):.4g}."
            )
            yield Ruling(change.model, name, test, drop is None or drop > limit + _ROUNDING, why)


def _limits(option: str, word: str, names: Collection[Name]) -> list[tuple[Name, float]]:
    wanted, _, number = word.rpartition("=")
    try:
        limit = float(number.removesuffix("%")) / (100 if number.endswith("%") else 1)
    except ValueError:
        limit = math.nan
    if not (wanted and math.isfinite(limit)):
        raise UserError(f"{option} {word}: write it as METRIC=X, as in {option} grounded=0.05.")
    if not (found := picked(wanted, sorted(names))):
        raise UserError(
            f"{option} {word}: there is no such figure to test. {nearest(wanted, {name[2] for name in names})}"
        )
    return [(name, limit) for name in found]


def _refuse_if_percent(option: str, limit: float, figure: Figure) -> None:
    if figure.units and figure.span == 1 and limit > 1:
        raise UserError(f"{option}: {figure.metric} lies between 0 and 1. Write {limit:g}% or {limit / 100:g}.")
