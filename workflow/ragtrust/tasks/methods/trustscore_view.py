"""How well each confidence signal tells right answers from wrong ones."""

from collections.abc import Sequence

from ragtrust.records import Estimate, Slice, sliced
from ragtrust.report import charts
from ragtrust.report.blocks import Block, Cell, Chart, Table, figure_cell
from ragtrust.report.plain import all_figures
from ragtrust.report.results import Results
from ragtrust.tasks.methods.ranking import COVERAGES
from ragtrust.tasks.methods.reference import CORRELATIONS
from ragtrust.tasks.methods.trustscore import BASELINES, ConsistencyTask


def sections(results: Results, tasks: Sequence[str]) -> list[Block]:
    blocks: list[Block] = []
    for name in tasks:
        task = results.tasks[name]
        if not isinstance(task, ConsistencyTask):
            blocks.append(_reference(results, name))
            continue
        signals = [*task.signals, *BASELINES]
        blocks += [_signals(results, name, signals), _answers(results, name, [rate.name for rate in task.rates])]
        blocks += [_risk_chart(results, name, signals), _gains(results, name, task.signals), all_figures(results, name)]
    return blocks


def _reference(results: Results, task: str) -> Table:
    models = results.models([task])
    rows = [
        [Cell(metric.label), *(figure_cell(results, (model, task, "all", metric.name), False) for model in models)]
        for metric in CORRELATIONS.values()
    ]
    notes = ["A dash: undefined, as when no answer matches exactly.", *results.notes([task])]
    return Table(task, "Pearson r with MixedQA's human labels", ["Metric", *models], rows, notes, headline=True)


def _signals(results: Results, task: str, signals: Sequence[str]) -> Table:
    rows, notes = [], ["AURC is the error rate averaged over all coverages; lower is better."]
    for model in results.models([task]):
        for signal in signals:
            metrics = [signal, *(f"{measure}_{signal}" for measure in ("pearson", "auroc", "aurc"))]
            cells = [figure_cell(results, (model, task, "all", metric), False) for metric in metrics]
            rows.append([Cell(model), Cell(results.metric(task, signal).label), *cells])
            figures = filter(None, (results.figure(model, task, "all", metric) for metric in metrics))
            if reason := next((each.estimate.reason for each in figures if each.estimate.value is None), None):
                notes.append(f"{model}, {results.metric(task, signal).label}: {reason}.")
    title = f"{task.capitalize()}: how well each signal tells right answers from wrong ones"
    columns = ["Model", "Signal", "Mean", "Pearson r", "AUROC", "AURC"]
    return Table(f"{task}_signals", title, columns, rows, [*notes, *results.notes([task])], headline=True)


def _answers(results: Results, task: str, rates: Sequence[str]) -> Table:
    models = results.models([task])
    rows = [[Cell(rate), *(figure_cell(results, (model, task, "all", rate)) for model in models)] for rate in rates]
    notes = [
        "no_answer: empty or declined, which counts as wrong and gets no signal.",
        "unparsed: a check's reply could not be read. Such an answer has no TrustBC unless another check changed it.",
        "few_distractors: too few to give each check a triple of its own, as for a yes or a no.",
    ]
    return Table(f"{task}_answers", f"{task.capitalize()}: the answers, in per cent", ["Share", *models], rows, notes)


def _gains(results: Results, task: str, signals: Sequence[str]) -> Table:
    rows = [
        [
            Cell(model),
            Cell(results.metric(task, signal).label),
            *(
                figure_cell(
                    results, (model, task, sliced("all", Slice("against", each)), f"auroc_gain_{signal}"), False
                )
                for each in BASELINES
            ),
        ]
        for model in results.models([task])
        for signal in signals
    ]
    title = f"{task.capitalize()}: AUROC minus each baseline's, on the same answers"
    notes = ["An interval that holds 0 shows no gain. The intervals are not adjusted for their number."]
    return Table(
        f"{task}_gains",
        title,
        ["Model", "Signal", *(results.metric(task, each).label for each in BASELINES)],
        rows,
        notes,
    )


def _risk_chart(results: Results, task: str, signals: Sequence[str]) -> Chart:
    def curve(model: str, signal: str) -> dict[float, Estimate | None]:
        conditions = {100 * share: sliced("all", Slice("coverage", str(share))) for share in COVERAGES}
        return {x: results.estimate(model, task, condition, f"risk_{signal}") for x, condition in conditions.items()}

    panels = {m: {results.metric(task, one).label: curve(m, one) for one in signals} for m in results.models([task])}
    drawing = charts.lines(panels, "Coverage: most trusted answers kept (%)", "Risk: wrong among them (%)")
    return Chart(f"{task}_risk_coverage", f"{task.capitalize()}: risk against coverage, with 95% intervals", drawing)
