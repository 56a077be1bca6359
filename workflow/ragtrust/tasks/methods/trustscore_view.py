"""How well each confidence signal tells right answers from wrong ones."""

from collections.abc import Sequence

from ragtrust.records import Estimate, Slice, sliced
from ragtrust.report import charts
from ragtrust.report.blocks import Block, Cell, Chart, Statement, Table, Tone, figure_cell, measured, number
from ragtrust.report.findings import NO_PASS_MARK, spread, too_few, worst
from ragtrust.report.plain import all_figures
from ragtrust.report.results import Results
from ragtrust.report.words import heading, listed
from ragtrust.tasks.methods.ranking import COVERAGES
from ragtrust.tasks.methods.reference import CORRELATIONS
from ragtrust.tasks.methods.trustscore import BASELINES, ConsistencyTask

_OUR_LABEL = "pearson_automatic_label"
_CHANCE = 0.5


def sections(results: Results, tasks: Sequence[str]) -> list[Block]:
    blocks: list[Block] = []
    # The method's own tasks lead.
    for name in sorted(tasks, key=lambda name: not isinstance(results.tasks[name], ConsistencyTask)):
        task = results.tasks[name]
        if not isinstance(task, ConsistencyTask):
            blocks.append(table := _reference(results, name))
            blocks.append(spread(results, table, [key for key, _ in table.figures if key[3] == _OUR_LABEL]))
            continue
        signals = [*task.signals, *BASELINES]
        blocks.append(_verdict(results, name, task.signals[-1]))
        blocks += worst(results, ((model, name, "all", "accuracy") for model in results.models([name])))
        blocks += [_signals(results, name, signals), _answers(results, name, [rate.name for rate in task.rates])]
        blocks += [_risk_chart(results, name, signals), _gains(results, name, task.signals), all_figures(results, name)]
    return blocks


def _verdict(results: Results, task: str, signal: str) -> Statement:
    keys = [(model, task, "all", f"auroc_{signal}") for model in results.models([task])]
    found = {key[0]: one for key in keys if (one := measured(results, key))}
    able = [model for model, (figure, _) in found.items() if (figure.estimate.ci_low or 0) > _CHANCE]
    label, few = results.metric(task, signal).label, too_few(results, keys)
    # A bootstrap of a few answers that happen to be ranked rightly has no width.
    if able and not few:
        finding = f"tells right answers from wrong ones better than chance, for {listed(able, 4)}"
    else:
        finding = "is not shown to tell right answers from wrong ones"
    values = listed((f"{number(value, False)} for {model}" for model, (_, value) in found.items()), 4)
    text = f"Its AUROC is {values}; chance gets {_CHANCE}." if found else "Its AUROC could not be measured."
    tone: Tone = "" if len(able) == len(keys) and not few else "unsure"
    lead = f"{heading(task)}: {label} {finding}."
    return Statement("verdict", lead, f"{text} {NO_PASS_MARK} {few}".strip(), tone, table=f"{task}_signals")


def _reference(results: Results, task: str) -> Table:
    models = results.models([task])
    rows = [
        [Cell(metric.label), *(figure_cell(results, (model, task, "all", metric.name), False) for model in models)]
        for metric in CORRELATIONS.values()
    ]
    notes = ["A dash: undefined, as when no answer matches exactly.", *results.notes([task])]
    return Table(task, "Pearson r with MixedQA's human labels", ["Metric", *models], rows, notes, headline=True)


def _signals(results: Results, task: str, signals: Sequence[str]) -> Table:
    rows, notes = [], ["With 95% intervals. AUROC runs from 0 to 1, and chance gets 0.5."]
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
    return Chart(f"{task}_risk_coverage", f"{task.capitalize()}: risk against coverage", drawing, caption=charts.BANDS)
