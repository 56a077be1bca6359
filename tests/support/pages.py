"""Results made up in memory, for tests of the page."""

from ragtrust import stats
from ragtrust.records import Comparison, Dataset, Item, Message, MetricResult, Row, Scores
from ragtrust.report.compose import blocks_of
from ragtrust.report.page import page
from ragtrust.report.results import Results
from ragtrust.runs import Run, Setup

TASK = "factuality"


def row(item, condition, leaked, reply="No.", prompt="Where does Kit live?", **fields):
    return Row(str(item), condition, (Message("user", prompt),), reply, values={"leaked": leaked}, **fields)


def results_of(study, rows, overrides="", more_figures=()):
    """`rows` are by model. Each condition gets the figure `leaked`, and is compared with the first."""
    config = study.plan(overrides=f"tasks=[{TASK}] {overrides}").config
    plain = {"code": "ragtrust.task:Task", "sample_size": 1, "seed": 0}
    config = config.model_copy(update={"settings": config.settings.model_copy(update={"task": {TASK: plain}})})
    ids = dict.fromkeys(one.item_id for own in rows.values() for one in own)
    scores = []
    for model, own in rows.items():
        units = {one.condition: {} for one in own}
        for one in own:
            if one.values["leaked"] is not None:
                units[one.condition][one.item_id] = one.values["leaked"]
        figures = [
            MetricResult(condition, "leaked", stats.rate(list(values.values())), len(ids), "lower", values)
            for condition, values in units.items()
        ]
        first, *others = units
        pairs = [Comparison("leaked", model, model, first, c, *stats.paired(units[first], units[c])) for c in others]
        scores.append(Scores(model, TASK, [*figures, *more_figures], pairs))
    sample = Dataset([Item(id_, {"question": "Where does Kit live?"}) for id_ in ids])
    runs = {(model, TASK): Run(model, model, Setup(TASK, TASK, plain, None), TASK) for model in rows}
    return Results(config, scores, runs, dict.fromkeys(runs, sample), {}, lambda model, task: rows[model])


def write_page(study, results, more_blocks=()):
    return study.write("report.html", page(results, [*blocks_of(results), *more_blocks]))
