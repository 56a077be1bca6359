"""The user's own limits on figures. One holds only if it would with every unscored item at its worst."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import fmean

from ragtrust.errors import UserError, nearest
from ragtrust.metrics import ALL
from ragtrust.records import MetricResult
from ragtrust.releases.changes import Change, Compared
from ragtrust.releases.rulings import ROUNDING, Outcome, Ruling, lacking
from ragtrust.report.folder import Folder, Name, picked
from ragtrust.report.review import CORRECTED
from ragtrust.unscored import ERROR, bound, causes, unchecked

_IDLE = " Its score is 0, as that of a system that refuses everything is. Add --min score=X."
_UNCORRECTED = " Your labels do not correct this score."
_GONE = "only the earlier run has it"


def on_values(
    folder: Folder, least: Sequence[str], most: Sequence[str], ignored: Collection[Name], changes: Sequence[Change]
) -> Iterator[Ruling]:
    """An ignored figure may be missing. `changes` show which of the earlier run's items this one lacks."""
    earlier = {(one.model, one.name): one for one in changes}
    for model in folder.models if least or most else ():
        figures = folder.figures(model)
        is_labelled = any(name[1].endswith(f"/{CORRECTED}") for name in figures)
        offered = [name for name in figures if name not in ignored or figures[name].estimate.value is not None]
        for option, is_least, given in (("--min", True, least), ("--max", False, most)):
            for name, limit in (pair for word in given for pair in _limits(option, word, offered)):
                _refuse_if_percent(option, limit, figures[name])
                figure = _with_gone(_corrected(name, figures, is_least), earlier.get((model, name)))
                outcome, why = _against(figure, limit, is_least)
                score = figures.get((name[0], ALL, "score"))
                if figure.estimate.value is None:
                    why += f" If that is meant, add --ignore {name[0]}.{name[2]}."
                elif figure.estimate != figures[name].estimate:
                    why += " Your labels correct it."
                else:
                    why += _failures(name[0], figures) * (not figure.n_unscored) + _UNCORRECTED * is_labelled
                why += _IDLE if outcome == "holds" and not is_least and score and score.estimate.value == 0 else ""
                # A limit that allows no fault speaks of every row, and a sample cannot show that.
                if outcome == "holds" and limit == int(is_least) and (draws := folder.provenance.get("draws")):
                    outcome, why = "cannot tell", f"{why} That is of a sample. {draws[0]}"
                yield Ruling(model, name, f"{option} {limit:g}", outcome, why)


def _corrected(name: Name, figures: Mapping[Name, MetricResult], is_least: bool) -> MetricResult:
    """With the value that people's labels give it. Labels that may have been picked by hand can only do harm."""
    figure, corrected = figures[name], figures.get((name[0], f"{name[1]}/{CORRECTED}", name[2]))
    if corrected is None:
        return figure
    helps = ((corrected.estimate.value or 0) > (figure.estimate.value or 0)) == is_least
    return figure if helps and corrected.estimate.reason else replace(figure, estimate=corrected.estimate)


def _failures(task: str, figures: Mapping[Name, MetricResult]) -> str:
    """A sentence on the task's failed requests, for a figure that counts them as 0 and so has no unscored item."""
    own = (one for name, one in figures.items() if name[:2] == (task, ALL))
    count, total = max(((len((one.unscored or {}).get(ERROR, ())), one.n_total) for one in own), default=(0, 0))
    return f" {count:,} of {total:,} requests ended in an error." if count else ""


def _with_gone(figure: MetricResult, change: Change | None) -> MetricResult:
    gone = [item for item in change.gone if item in change.old.units] if change else []
    return replace(figure, unscored={**(figure.unscored or {}), _GONE: gone}) if gone else figure


def _against(figure: MetricResult, limit: float, is_least: bool) -> tuple[Outcome, str]:
    if (value := figure.estimate.value) is None:
        return "fails", f"It has no value. Why: {figure.estimate.reason}."
    worst, lacks = bound(figure, is_least), causes(unchecked(figure, is_least))
    if worst is None:
        return "fails", f"It is {value:.4g}. Nothing bounds its unscored items ({lacks})."
    why = f"It is {value:.4g}, and at worst {worst:.4g}. Unscored items count at their worst ({lacks})."
    is_within = worst >= limit - ROUNDING if is_least else worst <= limit + ROUNDING
    return "holds" if is_within else "fails", why if lacks else f"It is {value:.4g}."


def on_drops(found: Compared, given: Sequence[str]) -> Iterator[Ruling]:
    names = {one.name for one in found.changes}
    for name, limit in (pair for word in given for pair in _limits("--max-drop", word, names)):
        for change in (change for change in found.changes if change.name == name):
            _refuse_if_percent("--max-drop", limit, change.old)
            outcome, why = _within_drop(change, limit)
            if outcome == "holds" and not found.allows_unpaired and (lacks := lacking(change)):
                outcome, why = "cannot tell", lacks
            yield Ruling(change.model, name, f"--max-drop {limit:g}", outcome, why)


def _within_drop(change: Change, limit: float) -> tuple[Outcome, str]:
    if change.drop is None:
        return "fails", "No item has it in both runs."
    worst = fmean(change.at_worst(change.drops).values())
    why = (
        f"It is {'worse' if change.drop > 0 else 'better'} by {abs(change.drop):.4g}" if change.drop else "It is level"
    )
    if worst > change.drop + ROUNDING:
        why += f", and at worst drops by {worst:.4g}. Only the earlier run scored {len(change.losses):,} of the items"
    return "fails" if worst > limit + ROUNDING else "holds", f"{why}."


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
            f"{option} {word}: there is no such metric to test. {nearest(wanted, {name[2] for name in names})}"
        )
    return [(name, limit) for name in found]


def _refuse_if_percent(option: str, limit: float, figure: MetricResult) -> None:
    if figure.units and figure.span == 1 and limit > 1:
        raise UserError(f"{option}: {figure.metric} lies between 0 and 1. Write {limit:g}% or {limit / 100:g}.")
