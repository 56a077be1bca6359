"""From the tasks' views to the report's blocks, in their order."""

import functools
import itertools
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from ragtrust.config.schema import import_object
from ragtrust.detect.address import mask_addresses
from ragtrust.report import corrected, findings, leading, repeats, sheets, sweep, trivial
from ragtrust.report.blocks import Block, Chart, Statement, Table
from ragtrust.report.differences import differences
from ragtrust.report.error_rates import ErrorRates
from ragtrust.report.notices import Notices
from ragtrust.report.results import Results
from ragtrust.report.terms import explained


def blocks_of(results: Results) -> list[Block]:
    # Before labels correct any figure, since they are of repeat 1 alone.
    spread = repeats.sections(results)
    results, groups = leading.leading(results), defaultdict(list)
    for name, task in results.tasks.items():
        groups[task.view].append(name)
    views = _named_apart([(tasks[0], import_object(view)(results, tasks)) for view, tasks in groups.items()])
    notices = Notices(results, zip(groups.values(), views, strict=True))
    said = [findings.tested(results), *_in_turn(_findings(results, view) for view in views), *notices.statements()]

    views[:0] = [spread, swept := sweep.sections(results)]
    said[1:1] = [block for block in swept if isinstance(block, Statement)]
    said += [block for block in spread if isinstance(block, Statement)]
    rest: list[Block] = [block for view in views for block in view if not isinstance(block, Statement)]
    rest = [_for_people(results, block) if isinstance(block, Table) else block for block in rest]
    rest = [_with_data_note(results, block) if isinstance(block, Chart) else block for block in rest]
    rest = [*ErrorRates(results).beside(rest), sheets.status_table(results)]
    first = next((at for at, block in enumerate(rest) if isinstance(block, Table) and block.headline), 0)
    rest[first + 1 : first + 1] = corrected.sections(results)
    main = next((block for block in rest if isinstance(block, Table) and block.headline), None)
    rest = [notices.under(block, block is main) if isinstance(block, Table) else block for block in rest]
    rest.sort(key=lambda block: isinstance(block, Table) and block.last)
    blocks = leading.marked(results, [*_once(findings.with_corrected(results, said)), *rest])
    if not results.config.settings.mask_emails:
        return blocks
    mask = functools.cache(mask_addresses)
    return [_masked(block, mask) for block in blocks]


def _once(said: Sequence[Statement]) -> list[Statement]:
    """That there is no pass mark is said by the first verdict that has none."""
    mark = findings.NO_PASS_MARK
    later = [at for at, one in enumerate(said) if mark in one.text][1:]
    return [
        replace(one, text=" ".join(one.text.replace(mark, "").split())) if at in later else one
        for at, one in enumerate(said)
    ]


def _for_people(results: Results, table: Table) -> Table:
    return trivial.folded(results, explained(results, table))


def _with_data_note(results: Results, chart: Chart) -> Chart:
    is_made_up = any(results.data_label(task) == "made up" for task in results.tasks)
    return replace(chart, caption=f"{chart.caption} The data is synthetic.".strip()) if is_made_up else chart


def _findings(results: Results, view: Sequence[Block]) -> list[Statement]:
    own = [block for block in view if isinstance(block, Statement)]
    tables = [block for block in view if isinstance(block, Table) and block.headline]
    tasks = set[str]()
    verdicts, compared, keys = [], [], []
    # A task's main table is the first that has figures of it.
    for table in tables:
        if new := {cell.figure[1] for row in table.rows for cell in row if cell.figure} - tasks:
            tasks |= new
            verdicts += findings.default_verdicts(results, table)
            compared += differences(results, table)
            keys += [key for key, _ in table.figures]
    kinds = {one.kind for one in own}
    failures = [] if kinds & {"verdict", "failure"} else findings.worst(results, keys)
    return [*own, *([] if "verdict" in kinds else verdicts), *compared, *failures]


def _in_turn(views: Iterable[list[Statement]]) -> list[Statement]:
    """Of each kind, every view's first before any view's second, since few may be shown. Verdicts keep their order."""
    ranked = []
    for view in views:
        counters = defaultdict[str, Iterator[int]](itertools.count)
        ranked += [(0 if one.kind == "verdict" else next(counters[one.kind]), one) for one in view]
    return [one for _, one in sorted(ranked, key=lambda pair: pair[0])]


def _named_apart(views: Sequence[tuple[str, Sequence[Block]]]) -> list[list[Block]]:
    """A table or chart whose name an earlier view has taken gets its task's before it, or their files would clash."""
    taken: set[tuple[type, str]] = set()
    named = []
    for task, view in views:
        named.append(
            [
                replace(one, name=f"{task}_{one.name}")
                if isinstance(one, Table | Chart) and (type(one), one.name) in taken
                else one
                for one in view
            ]
        )
        taken |= {(type(one), one.name) for one in view if isinstance(one, Table | Chart)}
    return named


def _masked(block: Block, mask: Callable[[str], str]) -> Block:
    if isinstance(block, Statement):
        return replace(block, lead=mask(block.lead), text=mask(block.text), quote=mask(block.quote))
    if isinstance(block, Chart):
        return replace(block, title=mask(block.title), caption=mask(block.caption))
    return _masked_table(block, mask) if isinstance(block, Table) else block


def _masked_table(table: Table, mask: Callable[[str], str]) -> Table:
    return replace(
        table,
        title=mask(table.title),
        columns=list(map(mask, table.columns)),
        rows=[[replace(c, text=mask(c.text), detail=mask(c.detail), hint=mask(c.hint)) for c in r] for r in table.rows],
        notes=list(map(mask, table.notes)),
        advice=list(map(mask, table.advice)),
        terms={mask(at): replace(t, name=mask(t.name), meaning=mask(t.meaning)) for at, t in table.terms.items()},
        as_csv=table.as_csv and _masked_table(table.as_csv, mask),
    )
