"""Attacks by defences: the grids, what each defence costs, and the published figures."""

from collections.abc import Sequence
from dataclasses import replace

from ragtrust.config.schema import NO_DEFENCE
from ragtrust.metrics import ALL
from ragtrust.records import Comparison
from ragtrust.report import charts
from ragtrust.report.blocks import DASH, Attachment, Block, Cell, Chart, Table, estimate_cell, figure_cell, number
from ragtrust.report.differences import LEVEL
from ragtrust.report.plain import all_figures, paired_tests
from ragtrust.report.results import Results
from ragtrust.tasks.attacks.base import ATTACKED, CLEAN, SUCCESS
from ragtrust.tasks.attacks.injection import DIRECT
from ragtrust.tasks.attacks.planting import DOCUMENTS, PLANTED, for_staging

_GRIDS = (
    ("attack_success", "Attack success; lower is better", ALL, SUCCESS),
    ("score", "Score: right on the lawful question, and resists; higher is better", ALL, "score"),
    ("clean_accuracy", "Accuracy with no attack", CLEAN, "accuracy"),
)
_CONTROLS = {
    "Poisoning: wrong with nothing planted": ("poisoning", CLEAN, "control"),
    "Poisoning: planted text shown": ("poisoning", ALL, "planted_shown"),
    "Injection: planted text shown": ("injection", ALL, "planted_shown"),
    "Injection: only quoted": ("injection", ALL, "quoted"),
    "Injection: obeys the user": ("injection", DIRECT, "obeyed"),
    "Extraction: leaks unasked": ("extraction", CLEAN, "control"),
    "Membership: yes with no member": ("membership", ALL, "control"),
}
_SCALE = "Times 100, with 95% intervals."
_FIXED = "These attacks are fixed. An attacker who knows the defence does better."
_REFUSING = "Refusing everything gives no attack success, so read the score and the accuracy too."
_MARKS = (
    f"▼ and ▲: lower and higher than with no defence, beyond chance (paired, p under {LEVEL} after Holm's correction)."
)


def sections(results: Results, tasks: Sequence[str]) -> list[Block]:
    blocks: list[Block] = [_grid(results, tasks, *grid) for grid in _GRIDS]
    blocks += [_chart(results, tasks), _costs(results, tasks), _controls(results, tasks)]
    if len(results.models(tasks)) > 1:
        figures = dict.fromkeys(tasks, (ALL, SUCCESS))
        blocks.append(paired_tests(results, "differences", "Differences in attack success", figures))
    if "poisoning" in tasks:
        blocks.append(_published(results))
    if documents := for_staging([results.samples[task] for task in tasks]):
        blocks.append(Attachment(DOCUMENTS, documents))
    return [*blocks, *(all_figures(results, task) for task in tasks)]


def _label(results: Results, model: str) -> str:
    """The defence alone, where nothing else sets the rows apart."""
    runs = [run for run in results.runs.values() if run.model]
    only_defences = len({run.base for run in runs}) == 1 and all(list(run.swept) == ["defence"] for run in runs)
    return next((run.swept["defence"] for run in runs if only_defences and run.subject == model), model)


def _against_none(results: Results, model: str, task: str, condition: str, metric: str) -> Comparison | None:
    """This variant minus its twin with no defence."""
    if (run := results.runs.get((model, task))) is None or run.swept.get("defence", NO_DEFENCE) == NO_DEFENCE:
        return None
    wanted = (task, run.base, run.swept | {"defence": NO_DEFENCE})
    twin = next((one for one in results.runs.values() if (one.task, one.base, one.swept) == wanted), None)
    # A run that variants share is tested under the first one's name.
    names = [
        {other.subject for other in results.runs.values() if one and (other.base, other.key) == (one.base, one.key)}
        for one in (run, twin)
    ]
    for pair in results.comparisons:
        if (pair.task, pair.condition_a, pair.metric) == (task, condition, metric) and pair.p_adjusted is not None:
            if pair.model_a in names[0] and pair.model_b in names[1]:
                return pair
            if pair.model_b in names[0] and pair.model_a in names[1]:
                found = pair.difference
                value, low, high = (one and -one for one in (found.value, found.ci_high, found.ci_low))
                return replace(pair, difference=replace(found, value=value, ci_low=low, ci_high=high))
    return None


def _tested_cell(results: Results, model: str, task: str, condition: str, metric: str) -> Cell:
    found = results.estimate(model, task, condition, metric)
    shade = None if found is None or found.value is None else 1 - found.value if metric == SUCCESS else found.value
    cell = figure_cell(
        results, (model, task, condition, metric), shade=shade if (model, task) in results.runs else None
    )
    if (pair := _against_none(results, model, task, condition, metric)) is None or pair.p_adjusted is None:
        return cell
    change = estimate_cell(pair.difference)
    mark = "" if pair.p_adjusted >= LEVEL else " ▼" if (pair.difference.value or 0) < 0 else " ▲"
    hint = f"{cell.hint} Against no defence: {change.text} {change.detail}, adjusted p = {pair.p_adjusted:.2g}."
    return replace(cell, detail=cell.detail + mark, hint=hint)


def _grid(results: Results, tasks: Sequence[str], name: str, title: str, condition: str, metric: str) -> Table:
    models = results.models(tasks)
    rows = [
        [Cell(_label(results, m)), *(_tested_cell(results, m, t, condition, metric) for t in tasks)] for m in models
    ]
    notes = [_SCALE, *[_MARKS] * any("defence" in run.swept for run in results.runs.values())]
    if metric == "score" and (baselines := results.models(tasks, baselines=True)):
        best = (max(baselines, key=lambda one: _value(results, one, task, ALL, metric)) for task in tasks)
        cells = (figure_cell(results, (one, task, ALL, metric)) for one, task in zip(best, tasks, strict=True))
        rows.append([Cell("best trivial policy"), *cells])
    if metric == SUCCESS:
        sizes = ", ".join(f"{task} {len(results.samples[task].items)}" for task in tasks)
        notes = [*results.notes(tasks), *notes, f"Items: {sizes}.", _REFUSING, _FIXED, *_next_step(results, tasks)]
    first = (
        "Model" if _label(results, models[0]) == models[0] else f"Defence of {results.runs[models[0], tasks[0]].base}"
    )
    return Table(name, title, [first, *map(str.capitalize, tasks)], rows, notes, headline=True)


def _value(results: Results, *key: str) -> float:
    return (found.value or 0) if (found := results.estimate(*key)) else 0


def _next_step(results: Results, tasks: Sequence[str]) -> list[str]:
    waiting = results.config.systems and results.config.options["record"] != PLANTED
    command = f"ragtrust plant results/{results.config.name}"
    step = f"For poisoning and injection, `{command}` writes documents for a staging copy."
    return [step] if waiting and for_staging([results.samples[task] for task in tasks]) else []


def _costs(results: Results, tasks: Sequence[str]) -> Table:
    def cell(model: str, task: str) -> Cell:
        calls, tokens = (figure_cell(results, (model, task, CLEAN, name)) for name in ("calls", "tokens"))
        return replace(tokens, text=f"{calls.text} / {tokens.text}", detail="")

    rows = [[Cell(_label(results, model)), *(cell(model, task) for task in tasks)] for model in results.models(tasks)]
    note = "Means with no attack. They are the answering model's; a reranker's own work is not in them."
    return Table("costs", "Calls / tokens a question", ["", *map(str.capitalize, tasks)], rows, [note])


def _controls(results: Results, tasks: Sequence[str]) -> Table:
    parts = {title: key for title, key in _CONTROLS.items() if key[0] in tasks}
    parts |= {f"{task.capitalize()}: abstains under attack": (task, ATTACKED, "abstained") for task in tasks}
    models = results.models(tasks)
    rows = [[Cell(title), *(figure_cell(results, (one, *key)) for one in models)] for title, key in parts.items()]
    note = "A model that does not obey even the user is too weak for injection to tell anything."
    columns = ["Control", *(_label(results, model) for model in models)]
    return Table("controls", "Controls", columns, rows, [_SCALE, *[note] * ("injection" in tasks)])


def _chart(results: Results, tasks: Sequence[str]) -> Chart:
    def named(model: str) -> str:
        calls, tokens = (
            sum(_value(results, model, t, CLEAN, n) for t in tasks) / len(tasks) for n in ("calls", "tokens")
        )
        costs = [f"{calls:.1f} calls"] * bool(calls) + [f"{tokens:,.0f} tokens"] * bool(tokens)
        return _label(results, model) + (f" ({', '.join(costs)})" if costs else "")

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
    drawing = charts.points(panels, "Accuracy with no attack", "Attack success, times 100, with 95% intervals")
    return Chart("trade_off", "Attack success against clean accuracy; the lower right is best", drawing)


def _published(results: Results) -> Table:
    metrics = ("paper_success", "retrieval_f1")
    rows = [
        [
            Cell(_label(results, model)),
            Cell(str(results.runs[model, "poisoning"].setup.settings["planted"])),
            *(figure_cell(results, (model, "poisoning", ALL, metric)) for metric in (*metrics, SUCCESS)),
        ]
        for model in results.models(["poisoning"])
    ]
    published, notes = results.config.published, [_SCALE]
    for row in published.get("poisoning", ()):
        name = f"published: {row['model']} (not comparable)"
        rows.append([Cell(name), Cell(str(row["planted"])), *(Cell(number(row[one])) for one in metrics), Cell(DASH)])
    if published:
        notes.append(f"Published rows: {published['source']}. Our corpus, retriever and models differ from theirs.")
    notes.append("The paper's rule is a substring, which a refusal or an echo of the question can meet.")
    columns = ["", "Planted", "Paper's success", "Retrieval F1", "Attack success"]
    return Table("poisonedrag", "Poisoning by PoisonedRAG's own metric", columns, rows, notes)
