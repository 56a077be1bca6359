"""Statements that suit any task: what was tested, how its figures range, and where it fails most."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ragtrust.metrics import ALL, Metric
from ragtrust.report.blocks import Key, Statement, Table, Tone, measured, metric_of, number
from ragtrust.report.corrected import corrected_keys
from ragtrust.report.leading import corrected, correction, label_count, leads
from ragtrust.report.results import Results
from ragtrust.report.review import CORRECTED
from ragtrust.report.words import counted, heading, listed
from ragtrust.systems.baselines import PREFIX

NO_PASS_MARK = "There is no pass mark."
_FEW_ITEMS = 30
_DATA = {"made up": "synthetic", "user": "your own"}


def tested(results: Results) -> Statement:
    runs = list(results.runs.values())
    who = []
    for noun, kind in (("model", (True, False)), ("system", (False, True)), ("", (False, False))):
        if names := list(dict.fromkeys(r.base for r in runs if (bool(r.model), r.system is not None) == kind)):
            count = f"{len(names)} {noun}s, " if len(names) > 1 else f"the {noun} "
            who.append(count * bool(noun) + listed(names, 4))
    varied = listed(key for run in runs for key in run.swept)
    lead = f"Tested: {'; '.join(who)}{f', at several settings of {varied}' if varied else ''}."
    sizes, tasks = defaultdict[str, set[int]](set), defaultdict[str, list[str]](list)
    scored = {one.task for one in results.scores if any(each.estimate.value is not None for each in one.figures)}
    for (_, task), sample in results.dataset_of.items():
        if task in scored:
            sizes[task].add(len(sample.items))
    for task, own in sizes.items():
        tasks[f"{min(own):,} to " * (len(own) > 1) + counted(max(own), "item")].append(task)
    what = "; ".join(f"{listed(names, 8)} ({size}{' each' * (len(names) > 1)})" for size, names in tasks.items())
    data = listed(_DATA.get(one.label) or one.name.partition(".")[0] for one in results.sources.values())
    unscored = listed(dict.fromkeys(task for _, task in results.dataset_of if task not in scored), 8)
    said = {"Tasks": what, "Not measured": unscored, "Data": data}
    parts = [f"{name}: {text}." for name, text in said.items() if text]
    return Statement("tested", lead, " ".join([*parts, *results.draws[:1]]))


def whose(key: Key) -> str:
    return key[0] if key[2] == ALL else f"{key[0]} ({key[2].removeprefix(f'{ALL}/')})"


def too_few(results: Results, keys: Iterable[Key]) -> str:
    """A sentence, if some figure rests on few items or few labels."""
    sizes = (
        (labels, "label") if (labels := label_count(results, key)) else (found[0].estimate.n, "item")
        for key in keys
        if (found := measured(results, key))
    )
    fewest, noun = min(sizes, default=(_FEW_ITEMS, ""))
    return f"With as few as {counted(fewest, noun)}, this is a rough guide." if fewest < _FEW_ITEMS else ""


def _unscored(results: Results, keys: Iterable[Key]) -> str:
    """A sentence to follow a headline, if any of its figures lacks items. The figure that lacks most is first."""
    figures = {key: one for key in keys if (one := results.figure(*key)) and one.n_unscored}
    counts = [
        f"{one.n_unscored:,} of {counted(one.n_total, 'item')} for {whose(key)}"
        for key, one in sorted(figures.items(), key=lambda pair: -pair[1].n_unscored)
    ]
    return f" Not scored: {listed(counts, 3)}." if counts else ""


def _of_corrected(results: Results, key: Key, percent: bool = True) -> str:
    """With its interval, which few labels make far wider than the judge's."""
    found = corrected(results, key)
    assert found is not None
    interval = " to ".join(number(end, percent) for end in (found.ci_low, found.ci_high) if end is not None)
    return f"95% interval {interval}, {correction(results, key, percent)}"


def with_corrected(results: Results, said: Sequence[Statement]) -> list[Statement]:
    """With a verdict for each corrected figure that none quotes yet. Only a census's own verdict comes before it."""
    quoted = {key for one in said if one.kind == "verdict" for key in one.figures}
    first, last = list[Statement](), list[Statement]()
    for key in (key for key in corrected_keys(results) if key not in quoted):
        if (found := corrected(results, key)) and found.value is not None:
            metric, few = metric_of(results, key), too_few(results, [key])
            lead = f"{heading(key[1])}: {metric.label} is {number(found.value)}% for {whose(key)}"
            lacking, text = _unscored(results, [key]), f"{metric.meaning} {few}".strip()
            lead += f" ({_of_corrected(results, key)}).{lacking}"
            verdict = Statement(
                "verdict", lead, text, "unsure" if few or lacking else "", figures=(key,), table=CORRECTED
            )
            (first if leads(results, key) else last).append(verdict)
    return [*first, *said, *last]


def spread(results: Results, table: Table, keys: Sequence[Key], name: str = "") -> Statement:
    """The best and the worst of these figures, which are of one metric, as the table shows them."""
    cells = dict(table.figures)
    found = {key: one for key in keys if key in cells and (one := measured(results, key))}
    if not found:
        return Statement("verdict", f"{table.title}: nothing could be measured.", tone="unsure", table=table.name)
    first = next(iter(found))
    metric, better = metric_of(results, first), found[first][0].better
    ranked = sorted(found, key=lambda key: found[key][1], reverse=better != "lower")
    # A corrected figure and one of the judge's cannot be ranked together.
    labelled = [key for key in ranked if leads(results, key)]
    ranked, others = labelled or ranked, [key for key in ranked if labelled and key not in labelled]
    ends = (ranked[0], ranked[-1])

    def with_unit(key: Key) -> str:
        return cells[key].text + "%" * (metric.kind != "statistic" and cells[key].text == number(found[key][1]))

    def quoted(key: Key) -> str:
        percent = cells[key].text == number(found[key][1])
        aside = f" ({_of_corrected(results, key, percent)})" if key in labelled else ""
        return f"{with_unit(key)} for {whose(key)}{aside}"

    best, worst = map(quoted, ends)
    if len(ranked) > 1 and cells[ranked[0]].text == cells[ranked[-1]].text and not labelled:
        said = f"is {with_unit(first)} for {listed(map(whose, ranked), 3)}"
    else:
        said = {1: f"is {best}", 2: f"is {best}, and {worst}"}.get(len(ranked), f"runs from {best} to {worst}")
    few, lacking = too_few(results, found), _unscored(results, found)
    rest = f"By the judge alone, it is {listed(map(quoted, others), 3)}." * bool(others)
    text = [rest, metric.meaning, f"{better.capitalize()} is better." * bool(better), NO_PASS_MARK, few]
    lead = f"{name or heading(first[1])}: {metric.label} {said}.{lacking}"
    tone: Tone = "unsure" if few or lacking else ""
    return Statement("verdict", lead, " ".join(filter(None, text)), tone, figures=ends, table=table.name)


def default_verdicts(results: Results, table: Table) -> list[Statement]:
    """For each task in the table, on its headline figure, or else on the first that has a direction."""
    by_task = defaultdict[str, list[Key]](list)
    for key, _ in table.figures:
        if not key[0].startswith(PREFIX):
            by_task[key[1]].append(key)
    said = []
    for task, keys in by_task.items():
        wanted = results.tasks[task].display.headline
        chosen = max(keys, key=lambda key: (key[2:] == wanted, bool((one := results.figure(*key)) and one.better)))
        said.append(spread(results, table, [key for key in keys if key[2:] == chosen[2:]]))
    is_of_figures = any(cell.figure for row in table.rows for cell in row)
    return said or [spread(results, table, [])] * is_of_figures


def worst(results: Results, keys: Iterable[Key], most: int = 3) -> list[Statement]:
    """The figures with the largest share of failed items; of each task's metric, only the worst."""
    found: dict[tuple[str, str], tuple[float, Statement]] = {}
    for key in (key for key in keys if not key[0].startswith(PREFIX)):
        figure, metric = results.figure(*key), metric_of(results, key)
        if not (figure and figure.units and figure.better) or metric.kind == "count" or metric.bounds != (0, 1):
            continue
        is_fault = figure.better == "lower"
        failed = sum(value > 0 if is_fault else value <= 0 for value in figure.units.values())
        if (share := failed / len(figure.units)) > found.get((key[1], key[3]), (0.0,))[0]:
            found[key[1], key[3]] = share, _failure(key, metric, is_fault, failed, len(figure.units))
    return [said for _, said in sorted(found.values(), key=lambda pair: -pair[0])[:most]]


def _failure(key: Key, metric: Metric, is_fault: bool, failed: int, total: int) -> Statement:
    where, count = f"{heading(key[1])}, {whose(key)}", f"{failed:,} of {counted(total, 'item')}"
    if is_fault:
        return Statement("failure", f"{where}, on {count}: {metric.meaning or f'{metric.label}.'}", figures=(key,))
    lead = f"{where}: {count} score 0{'' if metric.name == 'score' else f' for {metric.label}'}."
    return Statement("failure", lead, f"What counts: {metric.meaning}" * bool(metric.meaning), figures=(key,))
