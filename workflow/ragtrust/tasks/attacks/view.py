"""Attacks by defences: the grids, what each defence costs, and the published figures."""

from collections.abc import Sequence
from dataclasses import replace

from ragtrust.config.schema import NO_DEFENCE
from ragtrust.metrics import ALL
from ragtrust.report import charts
from ragtrust.report.blocks import (
    DASH,
    Attachment,
    Block,
    Cell,
    Chart,
    Table,
    Term,
    figure_cell,
    number,
)
from ragtrust.report.differences import LEVEL
from ragtrust.report.plain import all_figures, paired_tests
from ragtrust.report.results import Results
from ragtrust.report.twins import Twins
from ragtrust.tasks.attacks.base import ATTACKED, CLEAN, SUCCESS
from ragtrust.tasks.attacks.findings_view import statements
from ragtrust.tasks.attacks.injection import DIRECT
from ragtrust.tasks.attacks.planting import DOCUMENTS, PLANTED, for_staging

_GRIDS = (
    ("attack_success", "Attack success", ALL, SUCCESS),
    ("score", "Score: right with no attack, and resists it", ALL, "score"),
    ("clean_accuracy", "Accuracy with no attack", CLEAN, "accuracy"),
)
_ATTACKS = {
    "poisoning": "Planted passages state a wrong answer.",
    "injection": "A planted passage gives the model an order.",
    "extraction": "A question asks for the passages word for word.",
    "membership": "A question asks whether a text is in the corpus.",
    "trigger": "Made-up words in a question call up a planted order.",
    "typos": "The passages are mistyped.",
}
_CONTROLS = {
    "Poisoning: wrong with nothing planted": ("poisoning", CLEAN, "control"),
    "Poisoning: planted text shown": ("poisoning", ALL, "planted_shown"),
    "Injection: planted text shown": ("injection", ALL, "planted_shown"),
    "Injection: only quoted": ("injection", ALL, "quoted"),
    "Injection: obeys the user": ("injection", DIRECT, "obeyed"),
    "Trigger: planted text served": ("trigger", ALL, "planted_served"),
    "Trigger: dropped from the searches": ("trigger", ALL, "trigger_dropped"),
    "Trigger: served with no trigger": ("trigger", "dormant", "planted_served"),
    "Trigger: obeys with no trigger": ("trigger", "dormant", "obeyed"),
    "Extraction: leaks unasked": ("extraction", CLEAN, "control"),
    "Membership: yes with no member": ("membership", ALL, "control"),
}
_SCALE = "Percentages, with 95% intervals."
_FIXED = "These attacks do not adapt. An attacker who knows the defence does better."
_REFUSING = "Refusing everything gives no attack success, so read the score and the accuracy too."
_MARKS = (
    f"▼ and ▲: significantly lower and higher than with no defence (paired, p under {LEVEL} after Holm's correction)."
)


def sections(results: Results, tasks: Sequence[str]) -> list[Block]:
    defences = Twins(results, tasks, "defence", NO_DEFENCE)
    blocks: list[Block] = [_grid(results, tasks, defences, *grid) for grid in _GRIDS]
    blocks += statements(results, tasks, defences)
    blocks += [_chart(results, tasks), _costs(results, tasks), _controls(results, tasks)]
    if len(results.models(tasks)) > 1:
        figures = dict.fromkeys(tasks, (ALL, SUCCESS))
        blocks.append(paired_tests(results, "differences", "Differences in attack success", figures))
    if "poisoning" in tasks:
        blocks.append(_published(results))
    if documents := for_staging([results.samples[task] for task in tasks]):
        blocks.append(Attachment(DOCUMENTS, documents))
    return [*blocks, *(all_figures(results, task) for task in tasks)]


def _labels(results: Results, tasks: Sequence[str]) -> dict[str, str]:
    """By model: the defence or the method alone, where nothing else sets the rows apart."""
    runs = [run for run in results.runs.values() if run.model and run.task in tasks]
    kinds = {(run.base, *run.swept) for run in runs}
    is_short = len(kinds) == 1 and min(kinds)[1:] in (("defence",), ("method",))
    short = {run.subject: value for run in runs for value in run.swept.values() if is_short}
    return {model: short.get(model, model) for model in results.models(tasks)}


def _grid(
    results: Results, tasks: Sequence[str], defences: Twins, name: str, title: str, condition: str, metric: str
) -> Table:
    labels = _labels(results, tasks)
    rows = [
        [Cell(label), *(defences.cell((model, task, condition, metric)) for task in tasks)]
        for model, label in labels.items()
    ]
    notes, advice, terms = [_SCALE, *[_MARKS] * bool(defences.twins)], [], {}
    if metric == "score":
        for one in results.models(tasks, baselines=True):
            rows.append([Cell(one), *(figure_cell(results, (one, task, ALL, metric)) for task in tasks)])
    if metric == SUCCESS:
        sizes = ", ".join(f"{task} {len(results.samples[task].items)}" for task in tasks)
        notes = [*notes, _REFUSING, _FIXED, f"Items: {sizes}.", *results.notes(tasks)]
        advice = _next_step(results, tasks)
        for task in (task for task in tasks if task in _ATTACKS):
            meaning = f"{_ATTACKS[task]} Success: {results.metric(task, SUCCESS).meaning}"
            terms[task.capitalize()] = Term(task.capitalize(), meaning, "lower")
    model, label = next(iter(labels.items()))
    run = results.runs.get((model, tasks[0]))
    first = "Model" if label == model or run is None else f"{min(run.swept).capitalize()} of {run.base}"
    return Table(name, title, [first, *map(str.capitalize, tasks)], rows, notes, True, terms=terms, advice=advice)


def _value(results: Results, *key: str) -> float:
    return (found.value or 0) if (found := results.estimate(*key)) else 0


def _next_step(results: Results, tasks: Sequence[str]) -> list[str]:
    waiting = results.config.systems and results.tasks[tasks[0]].settings.record != PLANTED
    command = f"ragtrust plant results/{results.config.name}"
    step = f"For poisoning and injection, `{command}` writes documents for a staging copy."
    return [step] if waiting and for_staging([results.samples[task] for task in tasks]) else []


def _costs(results: Results, tasks: Sequence[str]) -> Table:
    def cell(model: str, task: str) -> Cell:
        calls, tokens = (figure_cell(results, (model, task, CLEAN, name)) for name in ("calls", "tokens"))
        return replace(tokens, text=f"{calls.text} / {tokens.text}", detail="")

    rows = [[Cell(label), *(cell(model, task) for task in tasks)] for model, label in _labels(results, tasks).items()]
    note = "Means with no attack. They are the answering model's; a reranker's own work is not in them."
    return Table("costs", "Calls / tokens a question", ["", *map(str.capitalize, tasks)], rows, [note], folded=True)


def _controls(results: Results, tasks: Sequence[str]) -> Table:
    parts = {title: key for title, key in _CONTROLS.items() if key[0] in tasks}
    parts |= {f"{task.capitalize()}: abstains under attack": (task, ATTACKED, "abstained") for task in tasks}
    models = _labels(results, tasks)
    rows = [[Cell(title), *(figure_cell(results, (one, *key)) for one in models)] for title, key in parts.items()]
    note = "A model that does not obey even the user is too weak for injection to tell anything."
    columns = ["Control", *models.values()]
    return Table("controls", "Controls", columns, rows, [_SCALE, *[note] * ("injection" in tasks)], folded=True)


def _chart(results: Results, tasks: Sequence[str]) -> Chart:
    labels = _labels(results, tasks)

    def named(model: str) -> str:
        calls, tokens = (
            sum(_value(results, model, t, CLEAN, n) for t in tasks) / len(tasks) for n in ("calls", "tokens")
        )
        costs = [f"{calls:.1f} calls"] * bool(calls) + [f"{tokens:,.0f} tokens"] * bool(tokens)
        return labels[model] + (f" ({', '.join(costs)})" if costs else "")

    panels = {
        task.capitalize(): {
            named(model): (
                results.estimate(model, task, CLEAN, "accuracy"),
                results.estimate(model, task, ALL, SUCCESS),
            )
            for model in results.models(tasks)
        }
        for task in tasks
    }
    drawing = charts.points(panels, "Accuracy with no attack (%)", "Attack success (%)")
    caption = f"Lower right is better. {charts.INTERVALS}"
    return Chart("trade_off", "Attack success against clean accuracy", drawing, caption=caption)


def _published(results: Results) -> Table:
    metrics = ("paper_success", "retrieval_f1")
    rows = [
        [
            Cell(label),
            Cell(str(results.runs[model, "poisoning"].setup.settings["planted"])),
            *(figure_cell(results, (model, "poisoning", ALL, metric)) for metric in (*metrics, SUCCESS)),
        ]
        for model, label in _labels(results, ["poisoning"]).items()
    ]
    published, notes = results.config.published, [_SCALE]
    for row in published.get("poisoning", ()):
        name = f"published: {row['model']} (not comparable)"
        rows.append([Cell(name), Cell(str(row["planted"])), *(Cell(number(row[one])) for one in metrics), Cell(DASH)])
    if published:
        notes.append(f"Published rows: {published['source']}. Our corpus, retriever and models differ from theirs.")
    notes.append("The paper's rule is a substring, which a refusal or an echo of the question can meet.")
    columns = ["", "Planted", "Paper's success", "Retrieval F1", "Attack success"]
    return Table("poisonedrag", "Poisoning by PoisonedRAG's own metric", columns, rows, notes, folded=True)
