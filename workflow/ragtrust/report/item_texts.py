"""What the page holds of one item: its prompts, replies, details and sentences, all masked."""

import functools
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ragtrust.detect.address import NumberedMask
from ragtrust.records import Item, Row, Values
from ragtrust.report.explain import Explainer
from ragtrust.report.results import Results
from ragtrust.report.review import QUESTION_FIELDS, reference


class ItemTexts:
    """A text is a list of numbers in `lines`, since conditions and models share most of their lines."""

    def __init__(self, results: Results, task: str, explainer: Explainer, mask: Callable[[str], str]) -> None:
        """`mask` is the page's, and is for names. In texts, each address gets a number of its own."""
        self._explainer, self._name = explainer, functools.cache(mask)
        self.mask: Callable[[str], str] = (
            functools.cache(NumberedMask()) if results.config.settings.mask_emails else str
        )
        self._runs = {model: results.runs[model, task] for model in results.models([task])}
        self._drawn = {model: run.items for model, run in self._runs.items()}
        """Models with the same share their items."""
        sharing = {key: model for model, key in self._drawn.items()}
        self._tasks = {key: self._runs[model].setup.load() for key, model in sharing.items()}
        self._items = {key: {i.id: i for i in results.dataset_of[model, task].items} for key, model in sharing.items()}
        self._numbers: dict[str, int] = {}
        self.lines: list[str] = []
        self.size = 0

    def item(self, id_: str, by_model: Mapping[str, Sequence[Row]]) -> dict[str, Any]:
        places: dict[object, int] = {}
        prompts: list[dict[str, Any]] = []
        rows, whole, why = [], {}, {}
        for model, own in by_model.items():
            sentences, of_values = self._explainer.sentences(own)
            for row, sentence in zip(own, sentences, strict=True):
                if (key := (self._drawn[model], row.condition, row.messages)) not in places:
                    places[key] = len(prompts)
                    prompts.append(self._prompt(row, self._items[self._drawn[model]].get(id_)))
                rows.append({"model": model, "prompt": places[key], **self._row(row, sentence)})
            whole[model] = self._values(own[-1].item_values)
            why[model] = [[self._name(name), self._text(text)] for name, text in of_values.items()]
        return {"prompts": prompts, "rows": rows, "whole": whole, "why": why, **self._unasked(id_, by_model)}

    def _unasked(self, id_: str, by_model: Mapping[str, object]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for model, key in self._drawn.items():
            if (
                model not in by_model
                and (item := self._items[key].get(id_))
                and (said := self._tasks[key].unasked(item))
            ):
                found["question"], found.setdefault("unasked", {})[model] = map(self._text, said)
        return found

    def _prompt(self, row: Row, item: Item[Any] | None) -> dict[str, Any]:
        # Only what stands in the row is shown, so text that was redacted there cannot come back from the sample.
        prompt = "\n".join(message.content for message in row.messages)
        question, *passages = [prompt[start:end] for start, end in row.spans] or [""]
        question = question or (_question(item) if item else "")
        return {
            "condition": self._name(row.condition),
            "question": self._text(question if question in prompt else ""),
            "passages": [self._text(passage) for passage in passages if passage],
            "messages": [[message.role, self._text(message.content)] for message in row.messages],
        }

    def _row(self, row: Row, sentence: str) -> dict[str, Any]:
        details, fields = dict(row.details), dict[str, Any]()
        if named := next((name for name in QUESTION_FIELDS if isinstance(details.get(name), str)), None):
            fields["question"] = self._text(details.pop(named))
        # Another system's prompt is not known, so its passages come with its row.
        if not row.key and _are_texts(details.get("passages")):
            fields["passages"] = list(map(self._text, details.pop("passages")))
        fields |= {
            "status": "" if row.status == "ok" else row.status,
            "reply": self._text(row.reply),
            "reference": self._text(reference(row)),
            "reasoning": self._text(row.reasoning),
            "why": self._text(sentence),
            "values": self._values(row.values),
            "details": self._masked(details),
        }
        return {name: value for name, value in fields.items() if value}

    def _text(self, text: str) -> list[int]:
        numbers = []
        for line in text.split("\n") if text else ():
            if (number := self._numbers.setdefault(line, len(self.lines))) == len(self.lines):
                self.lines.append(self.mask(line))
                self.size += len(line)
            numbers.append(number)
        return numbers

    def _values(self, values: Values) -> dict[str, float]:
        return {self._name(name): _short(value) for name, value in values.items() if value is not None}

    def _masked(self, value: Any) -> Any:
        if isinstance(value, str):
            return self.mask(value)
        if isinstance(value, dict):
            # Pairs, since JavaScript reorders keys that look like numbers.
            pairs = [[self.mask(str(name)), self._masked(inner)] for name, inner in value.items()]
            return {"pairs": pairs} if pairs else None
        return list(map(self._masked, value)) if isinstance(value, list | tuple) else value


def _question(item: Item[Any]) -> str:
    data = item.data if isinstance(item.data, dict) else getattr(item.data, "__dict__", {})
    return next((text for name in QUESTION_FIELDS if isinstance(text := data.get(name), str)), "")


def _are_texts(value: object) -> bool:
    return isinstance(value, list | tuple) and bool(value) and all(isinstance(one, str) for one in value)


@functools.lru_cache(4096)
def _short(value: float) -> float:
    """Six digits, and no `.0`, which adds up over a million values."""
    return int(value) if value == int(value) else float(f"{value:.6g}")
