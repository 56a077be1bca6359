"""People's labels of a few items, and the figures that those correct."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from ragtrust import stats
from ragtrust.data.tables import Record, read_table
from ragtrust.errors import UserError, nearest
from ragtrust.metrics import ALL, NEEDS_REVIEW, Units
from ragtrust.records import Figure, Row
from ragtrust.report.blocks import Cell, Table, figure_cell
from ragtrust.report.results import Results
from ragtrust.storage import digest

CORRECTED = "corrected"
_BY_LABELS, _BY_JUDGE, _AGREEMENT = "_by_labels", "_by_judge", "_agreement"
_SAID = {**dict.fromkeys(("yes", "y", "true"), 1.0), **dict.fromkeys(("no", "n", "false"), 0.0)}
_SLACK = 10
TEXTS = ("question", "reply", "passages", "reference")
QUESTION_FIELDS = ("question", "query", "claim")
_GOLD = ("reference", "gold", "fact", "expected")

Key = tuple[str, str, str, str]
"""A figure's model, task, condition and metric."""


def checks(rows: Iterable[Row]) -> dict[str, str]:
    """For each item, `REPLIES-REST`: a hash of its id and replies, and one of all else that a labeller is shown.

    A check ties a label to that text, and survives a spreadsheet that spoils the id. Items are reviewed in its order,
    which is as good as random. Release a35b89a wrote the first part alone, so that part must never change."""
    found = {}
    for item, own in by_item(rows).items():
        replies = sorted([row.condition, row.reply] for row in own)
        rest = sorted([row.condition, *_beside_reply(row)] for row in own)
        found[item] = f"k{digest([item, replies])[:12]}-{digest(rest)[:8]}"
    return found


def of_replies(check: str) -> str:
    """The part of a check that covers the id and the replies."""
    return check.partition("-")[0]


def by_item(rows: Iterable[Row]) -> dict[str, list[Row]]:
    found = defaultdict(list)
    for row in rows:
        found[row.item_id].append(row)
    return found


def shown(rows: Sequence[Row], condition: str) -> dict[str, str]:
    """One item's cells in a review file, with nothing of the judge's verdict."""
    own = [row for row in rows if condition in (ALL, row.condition)] or rows
    texts = [(f"{row.condition.upper()}: " * (len(own) > 1), _texts(row)) for row in own]
    return {column: "\n\n".join(where + one[column] for where, one in texts if one[column]) for column in TEXTS}


def numbered(passages: Iterable[str]) -> str:
    return "\n\n".join(f"[{number}] {text}" for number, text in enumerate(passages, 1))


def reference(row: Row) -> str:
    gold = next((row.details[name] for name in _GOLD if row.details.get(name)), "")
    return " | ".join(map(str, gold)) if isinstance(gold, list | tuple) else str(gold)


def _texts(row: Row) -> dict[str, str]:
    asked = "\n".join(one.content for one in row.messages if one.role == "user")
    return {
        "question": asked or str(row.details.get("question", "")),
        "reply": row.reply,
        "passages": numbered(row.details.get("passages") or ()),
        "reference": reference(row),
    }


def _beside_reply(row: Row) -> list[str]:
    """The page also shows what it finds in a system message, and a question that is only among the details."""
    others = (one.content for one in row.messages if one.role != "user")
    questions = (str(row.details.get(name, "")) for name in QUESTION_FIELDS)
    return [" ".join(text.split()) for text in (*_texts(row).values(), *others, *questions)]


def can_be_labelled(figure: Figure) -> bool:
    return (
        bool(figure.units)
        and not figure.within[1]
        and figure.span == 1
        and all(0 <= one <= 1 for one in figure.units.values())
    )


def with_labels(results: Results, path: Path) -> Results:
    """With a corrected figure for each that the file has labels for."""
    labels = _read(results, path)
    added, notices = defaultdict[tuple[str, str], list[Figure]](list), defaultdict[tuple[str, str], list[str]](list)
    conditions = Counter((model, task, metric) for model, task, _, metric in labels)
    for key, own in labels.items():
        model, task, condition, metric = key
        figure = results.figure(*key)
        assert figure is not None
        under = condition if conditions[model, task, metric] > 1 else ALL
        added[model, task] += _corrected(figure, own, f"{under}/{CORRECTED}", results.config.settings.seed)
        order = checks(results.rows(model, task))
        drawn = sorted(figure.units, key=lambda item: order.get(item, ""))[: len(own) + max(_SLACK, len(own) // 4)]
        if not own.keys() <= set(drawn):
            notices[model, task].append(
                f"The labelled items of {metric} are not those that `ragtrust review` draws first. "
                "Its corrected figure holds only if they were picked at random."
            )
    scores = [
        replace(
            one, figures=one.figures + added[one.model, one.task], notices=one.notices + notices[one.model, one.task]
        )
        for one in results.scores
    ]
    return replace(results, scores=scores)


def _corrected(figure: Figure, labels: Units, condition: str, seed: int) -> Iterator[Figure]:
    values, is_rate = list(labels.values()), {*labels.values(), *figure.units.values()} <= {0, 1}
    agreed = [1 - abs(label - figure.units[item]) for item, label in labels.items()]
    found = {
        "": stats.corrected(figure.units, labels, figure.clusters),
        _BY_JUDGE: figure.estimate,
        _BY_LABELS: stats.rate(values) if is_rate else stats.mean(values, seed=seed),
        _AGREEMENT: stats.rate(agreed) if is_rate else stats.mean(agreed, seed=seed),
    }
    for ending, estimate in found.items():
        yield Figure(condition, figure.metric + ending, estimate, figure.n_total, "" if ending else figure.better)


def _read(results: Results, path: Path) -> dict[Key, Units]:
    found = defaultdict[Key, Units](dict)
    figures = {(one.model, one.task, f.condition, f.metric): f for one in results.scores for f in one.figures}
    figures = {key: figure for key, figure in figures.items() if key[:2] in results.runs and can_be_labelled(figure)}
    items: dict[tuple[str, str], dict[str, str]] = {}
    records = read_table(path, ("item_id", "metric", "label"), ("model", "task", "condition", "check"))
    # An audit reads the labels of its doubts itself.
    ours = [record for record in records if record.get("metric") != NEEDS_REVIEW]
    for record in ours:
        if (label := _label(record)) is None:
            continue
        key = _figure_of(record, list(figures))
        if key[:2] not in items:
            items[key[:2]] = {
                one: item
                for item, check in checks(results.rows(*key[:2])).items()
                for one in (check, of_replies(check))
            }
        item = items[key[:2]].get(record.get("check")) if record.get("check") else record.text("item_id")
        if item not in figures[key].units:
            raise record.fault(
                f"this run's {key[3]} has no item '{record.get('item_id')}' with the reply that was labelled. Use the "
                "file with the run that it was drawn from, or draw a new one with `ragtrust review`."
            )
        if found[key].setdefault(item, label) != label:
            raise record.fault(f"an earlier row gives '{item}' another label. Keep one of the two.")
    if not found and len(ours) == len(records):
        raise UserError(f"{path} has no label yet. Write yes or no in its column 'label'.")
    return found


def _label(record: Record) -> float | None:
    if (said := record.get("label").casefold()) in _SAID or not said:
        return _SAID.get(said)
    if not said[0].isdecimal() or (number := record.number("label")) is None or number > 1:
        raise record.fault(f"the label is '{said[:80]}'. Write yes, no, 1 or 0, or leave it empty.")
    return number


def _figure_of(record: Record, keys: Sequence[Key]) -> Key:
    """A run of one model takes labels under any name, since a log may have been renamed."""
    for column, at in (("metric", 3), ("task", 1), ("condition", 2), ("model", 0)):
        said, there = record.get(column), {key[at] for key in keys}
        if not said and column == "condition" and ALL in there:
            said = ALL
        if said in there:
            keys = [key for key in keys if key[at] == said]
        elif len(there) != 1 or (said and not (column == "model" and record.get("check"))):
            cause = f"this run has no figure to correct with the {column} '{said}'" if said else f"'{column}' is needed"
            raise record.fault(f"{cause}. {nearest(said, there)}")
    return keys[0]


def sections(results: Results) -> list[Table]:
    parts: Mapping[str, str] = {
        "The judge": _BY_JUDGE,
        "The labels alone": _BY_LABELS,
        "Corrected": "",
        "Agreement": _AGREEMENT,
    }
    rows = []
    for scores, figure in ((one, figure) for one in results.scores for figure in one.figures):
        if figure.condition.endswith(f"/{CORRECTED}") and figure.metric.endswith(_AGREEMENT):
            metric = figure.metric.removesuffix(_AGREEMENT)
            keys = ((scores.model, scores.task, figure.condition, metric + ending) for ending in parts.values())
            cells = (replace(figure_cell(results, key), figure=None) for key in keys)
            name = " ".join([scores.task, *{figure.condition.rpartition("/")[0]} - {ALL}, metric])
            rows.append([Cell(scores.model), Cell(name), *cells])
    note = (
        "Times 100, with 95% intervals. The corrected figure is what your labels would give on all the judged items. "
        "Agreement is the share of the labelled items on which you and the judge concur."
    )
    return [Table(CORRECTED, "Corrected by your labels", ["Model", "Figure", *parts], rows, [note], True)] * bool(rows)
