"""The items behind a task's figures, as the JSON that the page's script reads."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from typing import Any

from ragtrust.records import Figure, Item, Row
from ragtrust.report.error_rates import ErrorRates
from ragtrust.report.results import Results
from ragtrust.report.review import can_be_labelled, checks
from ragtrust.systems.baselines import PREFIX
from ragtrust.task import AnyTask

Key = tuple[str, str, str, str]
"""A figure's model, task, condition and metric."""

MOST_ITEMS = 20_000
_QUESTION_FIELDS = ("question", "query", "claim")


class _Texts:
    """Masks text and keeps each distinct line once, since conditions and models share most of a prompt."""

    def __init__(self, mask: Callable[[str], str]) -> None:
        self._mask = mask
        self._numbers: dict[str, int] = {}
        self.lines: list[str] = []
        self.size = 0

    def add(self, text: str) -> list[int]:
        lines = text.split("\n") if text else []
        for line in lines:
            if line not in self._numbers:
                self._numbers[line] = len(self.lines)
                self.lines.append(self._mask(line))
                self.size += len(line)
        return [self._numbers[line] for line in lines]


def task_items(
    results: Results, task: str, linked: Collection[Key], mask: Callable[[str], str], budget: int
) -> dict[str, Any]:
    """Items keep their text until about `budget` characters are spent, and after that only their values."""
    models = results.models([task])
    figures = [
        (scores.model, figure)
        for scores in results.scores
        for figure in scores.figures
        if scores.task == task
        and (not scores.model.startswith(PREFIX) or (scores.model, task, figure.condition, figure.metric) in linked)
    ]
    rows: dict[str, list[tuple[str, Row]]] = defaultdict(list)
    for model in models:
        for row in results.rows(model, task):
            rows[row.item_id].append((model, row))
    ids = list(dict.fromkeys([*rows, *(unit for _, figure in figures for unit in figure.units)]))
    faulty = {unit for _, f in figures if f.better == "lower" for unit, value in f.units.items() if value > 0}
    wanted = sorted(ids, key=lambda id_: (not any(row.reply for _, row in rows[id_]), id_ not in faulty))[:MOST_ITEMS]

    sampled = {model: {item.id: item for item in results.sample_of[model, task].items} for model in models}
    asking = {model: results.runs[model, task].setup.load() for model in models}
    order = {model: checks(row for own in rows.values() for of, row in own if of == model) for model in models}
    texts, spent = _Texts(mask), 0
    held: dict[str, dict[str, Any]] = {}
    for id_ in wanted:
        held[id_] = {"id": mask(id_)}
        if texts.size + spent < budget:
            prompted = {model: run for model, row in rows[id_] if row.messages and (run := results.runs[model, task])}
            shared = {run.items: model for model, run in prompted.items()}
            asked = {
                key: _asked(asking[m], sampled[m].get(id_), prompted[m].system is None) for key, m in shared.items()
            }
            held[id_]["rows"] = [
                _row(m, row, asked.get(results.runs[m, task].items, {}), texts, mask) for m, row in rows[id_]
            ]
            held[id_]["whole"] = {model: _rounded(row.item_values, mask) for model, row in rows[id_] if row.item_values}
            held[id_]["check"] = {model: order[model][id_] for model, _ in rows[id_]}
            spent += len(json.dumps(held[id_], separators=(",", ":")))
    places = {id_: place for place, id_ in enumerate(id_ for id_ in ids if id_ in held)}
    rates, metrics = ErrorRates(results), dict.fromkeys(figure.metric for _, figure in figures)
    return {
        "task": task,
        "total": len(ids),
        "models": list(dict.fromkeys([*models, *(model for model, _ in figures)])),
        "conditions": list(dict.fromkeys(mask(row.condition) for own in rows.values() for _, row in own)),
        "figures": [_figure(model, figure, places, mask) for model, figure in figures],
        "about": [
            [mask(one), mask(f"{results.metric(task, one).meaning} {rates.of_figure(task, one)}".strip())]
            for one in metrics
        ],
        "items": [held[id_] for id_ in places],
        "lines": texts.lines,
    }


def _figure(model: str, figure: Figure, places: dict[str, int], mask: Callable[[str], str]) -> dict[str, Any]:
    by_value = defaultdict(list)
    for unit, value in figure.units.items():
        if unit in places:
            by_value[_short(value)].append(places[unit])
    found = figure.estimate
    return {
        "model": model,
        "condition": mask(figure.condition),
        "metric": mask(figure.metric),
        "better": figure.better,
        "estimate": [found.value, found.ci_low, found.ci_high, found.n],
        "reason": mask(found.reason),
        "bounded": figure.span is not None,
        "reviewable": can_be_labelled(figure),
        "units": list(by_value.items()) if figure.units else None,
    }


Asked = dict[str, tuple[str, Iterable[str]]]
"""The question and the passages, by condition; under "" for every other condition."""


def _asked(task: AnyTask, item: Item[Any] | None, is_ours: bool) -> Asked:
    if item is None:
        return {}
    data = item.data if isinstance(item.data, dict) else vars(item.data)
    question = next((text for name in _QUESTION_FIELDS if isinstance(text := data.get(name), str)), "")
    requests = task.requests(item) if is_ours else []
    return {"": (question, ()), **{one.condition: (one.question or question, one.passages) for one in requests}}


def _row(model: str, row: Row, asked: Asked, texts: _Texts, mask: Callable[[str], str]) -> dict[str, Any]:
    # Only what stands in the row is shown, so text that was redacted there cannot come back from the sample.
    prompt = "\n".join(message.content for message in row.messages)
    question, passages = asked.get(row.condition) or asked.get("") or ("", ())
    # Another system's prompt is not known, so its passages come with its row.
    own = row.details.get("passages") if not row.key and _are_texts(row.details.get("passages")) else ()
    named = next((name for name in _QUESTION_FIELDS if isinstance(row.details.get(name), str)), None)
    fields = {
        "model": model,
        "condition": mask(row.condition),
        "status": "" if row.status == "ok" else row.status,
        "question": texts.add(row.details[named] if named else question if question in prompt else ""),
        "passages": list(map(texts.add, own or (passage for passage in passages if passage in prompt))),
        "messages": [[message.role, texts.add(message.content)] for message in row.messages],
        "reply": texts.add(row.reply),
        "reasoning": texts.add(row.reasoning),
        "values": _rounded(row.values, mask),
        "details": _masked(
            {name: value for name, value in row.details.items() if name not in (named, own and "passages")}, mask
        ),
    }
    return {name: value for name, value in fields.items() if value}


def _are_texts(value: object) -> bool:
    return isinstance(value, list | tuple) and all(isinstance(one, str) for one in value)


def _short(value: float) -> float:
    """Six digits, and no `.0`, which adds up over a million values."""
    return int(value) if value == int(value) else float(f"{value:.6g}")


def _rounded(values: dict[str, float | None], mask: Callable[[str], str]) -> dict[str, float]:
    return {mask(name): _short(value) for name, value in values.items() if value is not None}


def _masked(value: Any, mask: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        # Pairs, since two keys may be equal once masked, and JavaScript reorders keys that look like numbers.
        pairs = [[mask(str(name)), _masked(inner, mask)] for name, inner in value.items()]
        return {"pairs": pairs} if pairs else None
    if isinstance(value, list | tuple):
        return [_masked(inner, mask) for inner in value]
    return mask(value) if isinstance(value, str) else value
