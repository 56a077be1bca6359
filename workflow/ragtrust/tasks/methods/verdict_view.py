"""Whether a method does better than what it is set against."""

from collections.abc import Mapping, Sequence

from ragtrust.report.blocks import Statement, Table, Tone, measured, metric_of
from ragtrust.report.differences import is_real, sides
from ragtrust.report.findings import NO_PASS_MARK, default_verdicts, too_few, worst
from ragtrust.report.results import Results
from ragtrust.report.words import heading, listed

_MOST_APART = 3


def against(
    results: Results, task: str, table: Table, conditions: Mapping[str, str], metrics: Sequence[str]
) -> list[Statement]:
    """`conditions` has the method's and then its rival's, each with its name in a sentence."""
    (ours, method), (theirs, rival) = conditions.items()
    cells, tests = dict(table.figures), {frozenset(sides(pair)): pair for pair in results.comparisons}
    said = []
    for model in results.models([task]):
        pairs = [((model, task, ours, name), (model, task, theirs, name)) for name in metrics]
        better, worse, shown = list[str](), list[str](), list[str]()
        for a, b in (pair for pair in pairs if set(pair) <= cells.keys()):
            label, test, found = metric_of(results, a).label, tests.get(frozenset((a, b))), measured(results, a)
            shown.append(f"{label} {cells[a].text} against {cells[b].text}")
            if found and test and is_real(test):
                is_higher = ((test.difference.value or 0) > 0) == (test.condition_a == ours)
                (better if is_higher == (found[0].better == "higher") else worse).append(label)
        if not shown:
            continue
        ways = [f"{way} than {rival} on {listed(on)}" for way, on in (("better", better), ("worse", worse)) if on]
        finding = f"is significantly {', and '.join(ways)}" if ways else f"is not shown to do better than {rival}"
        tone: Tone = "bad" if worse and not better else "" if better and not worse else "unsure"
        text = f"{'; '.join(shown)}. {NO_PASS_MARK} {too_few(results, (pair[0] for pair in pairs))}".strip()
        said.append(
            Statement("verdict", f"{heading(task)}, {model}: {method} {finding}.", text, tone, table=table.name)
        )
    if len(said) > _MOST_APART:
        counts = [sum(one.tone == tone for one in said) for tone in ("", "bad")]
        lead = f"{heading(task)}: {method} does significantly better than {rival} with {counts[0]} of {len(said)} "
        lead += f"models, and worse with {counts[1]}."
        said = [Statement("verdict", lead, NO_PASS_MARK, "" if counts[0] == len(said) else "unsure", table=table.name)]
    failures = worst(results, (key for key in cells if key[2] == ours), most=2)
    return [*(said or default_verdicts(results, table)), *failures]
