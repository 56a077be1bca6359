"""Saying, in each table, what its figures mean and which way is good."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from ragtrust.report.blocks import Cell, Table, Term, metric_of
from ragtrust.report.layout import label_columns
from ragtrust.report.results import Results

ARROWS = {"higher": "↑", "lower": "↓", "": ""}


def explained(results: Results, table: Table) -> Table:
    """With a term for each column of one metric, and for each row of one among the other columns."""
    columns = defaultdict[int, list[Term]](list)
    rows = [
        {at: term for at, cell in enumerate(row) if (term := _term(results, cell)) is not None} for row in table.rows
    ]
    for row in rows:
        for at, term in row.items():
            columns[at].append(term)
    terms, every = dict(table.terms), [term for own in columns.values() for term in own]
    if len(columns) > 1 and _are_alike(every) and not terms.keys() >= {table.columns[at] for at in columns}:
        return replace(table, terms={every[0].name: every[0]} | terms)
    # A model's name is never the name of a metric, be it a heading or a label.
    models, labels = {cell.figure[0] for row in table.rows for cell in row if cell.figure}, label_columns(table)
    if len(table.rows) > 1 or len(columns) > 1 or any(row[labels - 1].text in models for row in table.rows):
        for at in [at for at, own in columns.items() if _are_alike(own) and table.columns[at] not in models]:
            terms.setdefault(table.columns[at], _named(columns.pop(at)[0], table.columns[at]))
    for cells, row in zip(table.rows, rows, strict=True):
        if (own := [term for at, term in row.items() if at in columns]) and _are_alike(own):
            names = {own[0].name, *(cell.figure[3] for cell in cells if cell.figure)}
            texts = [cell.text for cell in cells[:labels]]
            label = next((text for text in texts[::-1] if any(name in text for name in names)), texts[-1])
            label = own[0].name if label in models else label
            whose = next(f"{cell.figure[0]}: " for cell in cells if cell.figure)
            terms.setdefault(label, _named(own[0], label.removeprefix(whose)))
    # Two tasks may each have a "Score".
    uses = Counter(term.name for term in set(terms.values()))
    return replace(table, terms={at: replace(t, name=at) if uses[t.name] > 1 else t for at, t in terms.items()})


def _term(results: Results, cell: Cell) -> Term | None:
    if cell.figure is None or (figure := results.figure(*cell.figure)) is None:
        return None
    metric = metric_of(results, cell.figure)
    return Term(metric.label, metric.meaning, figure.better)


def _are_alike(terms: Sequence[Term]) -> bool:
    return len({(term.meaning, term.better) for term in terms}) == 1


def _named(term: Term, shown: str) -> Term:
    """Headings that hold the metric's own label share one entry in the key."""
    return term if term.name in shown else replace(term, name=shown)


def marked(table: Table, text: str) -> str:
    """A heading or a label, with the arrow of its direction."""
    arrow = ARROWS[term.better] if (term := table.terms.get(text)) else ""
    return text if not arrow or text.endswith(arrow) else f"{text} {arrow}"


def key(table: Table) -> list[str]:
    """A sentence for each term, and one for the arrows."""
    terms = list(dict.fromkeys(table.terms.values()))
    said = [f"{f'{term.name} {ARROWS[term.better]}'.strip()}: {term.meaning}" for term in terms if term.meaning]
    ways = [f"{ARROWS[way]} {way} is better" for way in ("higher", "lower") if any(t.better == way for t in terms)]
    return [*said, *([f"{'; '.join(ways)}."] if ways else [])]
