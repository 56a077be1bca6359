"""The figures that people's labels correct."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from ragtrust import stats
from ragtrust.metrics import ALL, NEEDS_REVIEW, Units
from ragtrust.records import MetricResult
from ragtrust.report.blocks import Cell, Table, figure_cell
from ragtrust.report.label_files import LabelReader
from ragtrust.report.results import Results
from ragtrust.report.review import CORRECTED, Key, Label, checks
from ragtrust.report.words import counted

BY_LABELS, BY_JUDGE, AGREEMENT = "_by_labels", "_by_judge", "_agreement"
_SLACK = 10
_UNPROVEN = "the labels are not shown to be a random draw from this run"


def with_labels(results: Results, paths: Sequence[Path], is_audit: bool = False) -> Results:
    """With the files' labels, and a corrected figure for each figure that has any."""
    tested = (one for one in results.scores if (one.model, one.task) in results.runs)
    figures = {(one.model, one.task, f.condition, f.metric): f for one in tested for f in one.figures}
    reader = LabelReader(figures, results.rows, is_audit)
    reader.read(paths)
    labels = {key: own for key, own in reader.labels.items() if key[3] != NEEDS_REVIEW}
    added, notices = (
        defaultdict[tuple[str, str], list[MetricResult]](list),
        defaultdict[tuple[str, str], list[str]](list),
    )
    notices[next(iter(reader.labels), next(iter(figures)))[:2]] += reader.notices
    for key, own in labels.items():
        figure = figures[key]
        doubts = list(_doubts(figure, own, checks(results.rows(*key[:2]))))
        notices[key[:2]] += [*_unused(figure, own), *doubts]
        if values := {item: label.value for item, label in own.items() if item in figure.units}:
            found = list(_corrected(figure, values, _UNPROVEN if doubts else ""))
            added[key[:2]] += [
                replace(one, condition=name) for name in _conditions(key, labels, figures) for one in found
            ]
    scores = [
        replace(
            one, figures=one.figures + added[one.model, one.task], notices=one.notices + notices[one.model, one.task]
        )
        for one in results.scores
    ]
    return replace(results, scores=scores, labels=dict(reader.labels))


def corrected_key(key: Key, ending: str = "") -> Key:
    return key[0], key[1], f"{key[2]}/{CORRECTED}", key[3] + ending


def corrected_keys(results: Results) -> list[Key]:
    """Of the figures that have a corrected one."""
    keys = ((one.model, one.task, figure.condition, figure.metric) for one in results.scores for figure in one.figures)
    return [key for key in keys if results.figure(*corrected_key(key))]


def _conditions(key: Key, labelled: Collection[Key], figures: Collection[Key]) -> list[str]:
    """A metric's only corrected figure is under `all/corrected` too, where that name can stand for no other."""
    model, task, _, metric = key
    is_alone = Counter((*one[:2], one[3]) for one in labelled)[model, task, metric] == 1
    return [corrected_key(key)[2], *[f"{ALL}/{CORRECTED}"] * (is_alone and (model, task, ALL, metric) not in figures)]


def _name(figure: MetricResult) -> str:
    return figure.metric + f" in {figure.condition}" * (figure.condition != ALL)


def _unused(figure: MetricResult, labels: Mapping[str, Label]) -> Iterator[str]:
    name = _name(figure)
    if unscored := [item for item in labels if item not in figure.units]:
        yield (
            f"Not used: {counted(len(unscored), 'label')} of {name}, since this run has no such score for the item, "
            f"as for '{unscored[0]}'. It may be an abstention, a failure, or one that the judge was unsure of."
        )


def _doubts(figure: MetricResult, labels: Mapping[str, Label], order: Mapping[str, str]) -> Iterator[str]:
    """Why the corrected figure may be wrong."""
    name, used = _name(figure), [item for item in labels if item in figure.units]
    if untied := sum(labels[item].check != order[item] for item in used):
        yield (
            f"For {counted(untied, 'label')} of {name}, the file does not say what the labeller saw, so it cannot be "
            "told whether that was this run's question, reply, passages and reference. The corrected score holds "
            "only if it was. Files from `ragtrust review` and from this report do say."
        )
    drawn = sorted(figure.units, key=lambda item: order.get(item, ""))[: len(used) + max(_SLACK, len(used) // 4)]
    if not set(used) <= set(drawn):
        yield (
            f"The labelled items of {name} are not those that `ragtrust review` draws first. "
            "Its corrected score holds only if they were picked at random."
        )


def _corrected(figure: MetricResult, labels: Units, caveat: str) -> Iterator[MetricResult]:
    values, is_rate = list(labels.values()), {*labels.values(), *figure.units.values()} <= {0, 1}
    agreed = [1 - abs(label - figure.units[item]) for item, label in labels.items()]
    estimate = replace(stats.corrected(figure.units, labels, figure.clusters), reason=caveat)
    yield replace(figure, estimate=estimate, units={}, clusters={})
    found = {
        BY_JUDGE: figure.estimate,
        BY_LABELS: stats.rate(values) if is_rate else stats.mean(values),
        AGREEMENT: stats.rate(agreed) if is_rate else stats.mean(agreed),
    }
    for ending, estimate in found.items():
        unscored = figure.unscored if ending == BY_JUDGE else None
        yield MetricResult(figure.condition, figure.metric + ending, estimate, figure.n_total, unscored=unscored)


def sections(results: Results) -> list[Table]:
    parts = {"Corrected": "", "The judge": BY_JUDGE, "The labels alone": BY_LABELS, "Agreement": AGREEMENT}
    rows = []
    for key in corrected_keys(results):
        cells = (replace(figure_cell(results, corrected_key(key, one)), figure=None) for one in parts.values())
        rows.append([Cell(key[0]), Cell(" ".join([key[1], *{key[2]} - {ALL}, key[3]])), *cells])
    note = (
        "Times 100, with 95% intervals. The corrected score is what your labels would give on all the judged items. "
        "Agreement is the share of the labelled items on which you and the judge concur. Paired tests and groups are "
        "by the judge alone."
    )
    return [Table(CORRECTED, "Corrected by your labels", ["Model", "Metric", *parts], rows, [note], True)] * bool(rows)
