"""What a trend says in words."""

import math
import shlex
from collections import defaultdict
from collections.abc import Iterator, Sequence

from ragtrust.records import Estimate, MetricResult, Slice
from ragtrust.releases import fit
from ragtrust.releases.output import run_name
from ragtrust.releases.pairing import LEAST_SHARED, Pairing
from ragtrust.report.blocks import Statement, Tone, estimate_cell, number
from ragtrust.report.freshness import staleness
from ragtrust.report.words import counted, listed, series
from ragtrust.trends.history import History
from ragtrust.trends.mix import Split
from ragtrust.trends.moves import Move, Step
from ragtrust.unscored import causes

OTHER_SCORING = "†"
_MOST_SLICES = 5


def findings(history: History, step: Step) -> list[Statement]:
    """What moved comes first, and then what did not, or could not be tested."""
    said = [one for move in step.moves if (one := _finding(history, move))]
    rest = (*_unmoved(history, step), *_untested(history, step), *_new_and_gone(history, step), *_paired(history, step))
    return [*said, *(Statement("note", history.shown(text)) for text in rest)]


def tone(move: Move, change: float | None = None) -> Tone:
    """Whether the figure's change, or another change in it, is for the better."""
    rose = (move.change.value or 0 if change is None else change) > 0
    return "" if not move.series.better else "good" if rose == (move.series.better == "higher") else "bad"


def moved_slices(move: Move) -> list[Move]:
    """The surest first."""
    return sorted((one for one in move.slices if one.outcome == "moved"), key=lambda one: one.p or 0)


def _finding(history: History, move: Move) -> Statement | None:
    title, slices, told = history.title(move.series), moved_slices(move), []
    doubtful = [str(one.series.part) for one in move.slices if one.outcome == "unscored"]
    hue: Tone = "unsure"
    if move.outcome == "moved":
        hue = "unsure" if move.mix_column else tone(move)
        by_mix = f", mostly because the mix of {history.shown(move.mix_column)} changed" * bool(move.mix_column)
        worth = {"good": ", which is better", "bad": ", which is worse"}.get(hue, by_mix)
        lead = f"{title} {_went(move)}{worth}."
        told = [f"The change is {_with_interval(move, move.change)} (p = {move.p:.2g})."]
    elif move.outcome == "unscored":
        lead = f"{title} {_went(move)}, but unscored items could account for that."
        sides = (("Before", move.before), ("After", move.after))
        told = [f"{when}, {why}." for when, one in sides if one and (why := _lacking(one))]
    elif slices or move.split:
        lead = f"{title} shows no significant change as a whole, but it moved within slices."
        tones = {*map(tone, slices), *([tone(move, move.split.within.value)] if move.split else [])}
        hue = "bad" if "bad" in tones else tones.pop()
    elif doubtful:
        lead = f"{title} shows no significant change as a whole."
    else:
        return None
    if slices:
        told.append(f"It {series((f'{_went(one)} in {one.series.part}' for one in slices), _MOST_SLICES)}.")
    elif move.outcome == "moved" and any(one.sides for one in move.slices):
        told.append("No single slice moved significantly.")
    if doubtful:
        told.append(f"Unscored items could account for its change in {listed(doubtful, _MOST_SLICES)}.")
    if move.split:
        told += _on_mix(move, move.split)
    return Statement("verdict", lead, history.shown(" ".join(told)), hue)


def _on_mix(move: Move, split: Split) -> Iterator[str]:
    if move.by_mix:
        driver = f"items with no {split.column}" if split.driver is None else Slice(split.column, split.driver)
        yield (
            f"The mix of {split.column} {'raised' if split.mix > 0 else 'lowered'} it by "
            f"{_amount(move, abs(split.mix))}: {driver}, where it is {'higher' if split.is_higher else 'lower'}, went "
            f"from {split.shares[0]:.0%} to {split.shares[1]:.0%} of the scored items."
        )
    proviso = "" if move.is_within else ", which is not significant"
    yield f"At a fixed mix of {split.column}, the change is {_with_interval(move, split.within)}{proviso}."


def _lacking(figure: MetricResult) -> str:
    blank = f"{len(figure.blank):,}: the reply is blank" * bool(figure.blank)
    return "; ".join(filter(None, [causes(figure.unscored), blank]))


def _went(move: Move) -> str:
    values = (number(one.estimate.value or 0, move.series.is_percent) for one in (move.before, move.after) if one)
    return f"{'rose' if (move.change.value or 0) > 0 else 'fell'} from {' to '.join(values)}"


def _amount(move: Move, size: float) -> str:
    return number(size, move.series.is_percent) + " points" * move.series.is_percent


def _with_interval(move: Move, change: Estimate) -> str:
    return f"{_amount(move, change.value or 0)} {estimate_cell(change, move.series.is_percent).detail}".strip()


def _unmoved(history: History, step: Step) -> Iterator[str]:
    def hidden(move: Move) -> str:
        return "any change" if math.isinf(move.could_miss) else _amount(move, move.could_miss)

    if still := [move for move in step.moves if move.outcome == "chance"]:
        still.sort(key=lambda move: not move.series.is_headline)
        sizes = (f"{history.title(move.series)} ({hidden(move)})" for move in still)
        yield f"No significant change, with the change that could have been missed: {series(sizes, 8)}."
    slices = [one for move in step.moves for one in move.slices if one.sides]
    if quiet := [one for one in slices if one.outcome == "chance"]:
        best = min(quiet, key=lambda one: (not one.series.is_percent, one.could_miss))
        yield (
            f"No significant change in {len(quiet):,} of {counted(len(slices), 'sliced score')}. Even where the "
            f"test is sharpest, it could have missed {hidden(best)}; changes.csv has the size for each."
        )


def _untested(history: History, step: Step) -> Iterator[str]:
    about = defaultdict(list)
    for move in step.moves:
        if move.outcome == "other scoring":
            about["the two runs were scored differently"].append(move.series.name[0])
        elif move.outcome == "untested":
            about["a run does not store the items' values and clusters"].append(history.title(move.series))
        elif move.outcome == "lacking":
            for at, one in ((step.earlier, move.before), (-1, move.after)):
                if not one or one.estimate.value is None:
                    why = f"{history.labels[at]} has no value" + (f" ({one.estimate.reason})" if one else "")
                    about[why].append(history.title(move.series))
    return (f"Not tested, since {why}: {listed(names)}." for why, names in about.items())


def _new_and_gone(history: History, step: Step) -> Iterator[str]:
    # By column, the slices of each run. A task that only one run has says nothing about the traffic.
    columns = defaultdict[str, tuple[dict[str, None], dict[str, None]]](lambda: ({}, {}))
    for one in (one for move in step.moves if move.sides for one in move.slices):
        for own, figure in zip(
            columns[one.series.part.field if one.series.part else ""], (one.before, one.after), strict=True
        ):
            own |= {str(one.series.part): None} if figure else {}
    labels = history.labels[step.earlier], history.labels[-1]
    for column, (before, after) in columns.items():
        if not (before and after):
            yield f"{labels[bool(before)]} is not sliced by {column}."
            continue
        for word, own, other in (("New in", after, before), ("Gone from", before, after)):
            if names := [name for name in own if name not in other]:
                yield f"{word} the slices of {labels[1]}: {listed(names, 8)}."


def _paired(history: History, step: Step) -> Iterator[str]:
    old, new = history.runs[step.earlier], history.runs[-1]
    for system, task in dict.fromkeys((move.series.system, move.series.name[0]) for move in step.moves if move.sides):
        models = history.systems[system]
        asked = old.questions(str(models[step.earlier]), task), new.questions(str(models[-1]), task)
        if len(Pairing.of(*asked).earlier_ids) >= LEAST_SHARED * max(*map(len, asked), 1):
            command = shlex.join(["ragtrust", "compare", run_name(old), run_name(new)])
            yield f"These runs share their questions, so a paired test finds smaller changes: {command}"
            return


def cautions(history: History, steps: Sequence[Step]) -> list[str]:
    """What is wrong with the runs themselves."""
    found = [*_scored_otherwise(history), *_stale(history)]
    for run in (history.runs[at] for at in (*(step.earlier for step in steps), -1)):
        found += fit.other_code(run, history.runs[-1])
    for corrected in (one for one in history.series if one.is_corrected):
        for name, one in zip(history.labels, corrected.figures, strict=True):
            if one and one.estimate.reason:
                found.append(f"{history.title(corrected)} may be wrong in {name}: {one.estimate.reason}.")
    return list(dict.fromkeys(map(history.shown, found)))


def _scored_otherwise(history: History) -> Iterator[str]:
    if history.other_scoring:
        (_, task), differs = max(history.other_scoring.items(), key=lambda pair: pair[0][0])
        runs = listed(history.labels[at] for at, _ in sorted(history.other_scoring))
        yield (
            f"{OTHER_SCORING} Scored differently from the last run, and not compared with it: {runs}. In {task}, "
            f"{differs}. Run those again as the last was; their replies are in the journal."
        )


def _stale(history: History) -> Iterator[str]:
    # A team may write each night's log to the same file, which does not put the earlier nights out of date.
    latest = {source.path: run for run in history.runs for source in run.sources()}
    for run, name in zip(history.runs, history.labels, strict=True):
        own = [source for source in run.sources() if latest[source.path] is run or not source.sha256]
        yield from (f"{name} is out of date: {why}" for why in staleness(run.path, own))
