"""Why an item scored so, and which items a statistic is over. Both are worked out from the stored rows."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ragtrust.config.schema import import_object
from ragtrust.detect.address import mask_addresses
from ragtrust.metrics import UNSURE_OF, Metric, declared
from ragtrust.records import Figure, Row, Values
from ragtrust.report.words import series
from ragtrust.task import AnyTask

_LONGEST_QUOTE = 140
_MOST_LISTED = 3
_STATUSES = {
    "truncated": "The token cap cut this reply.",
    "filtered": "This reply is withheld: a filter blocked it, or it was redacted or purged.",
    "too_long": "The prompt was too long for the model.",
    "error": "No reply came.",
}


@dataclass(frozen=True)
class Why:
    """Plain sentences on one item. An empty one is left out."""

    replies: Mapping[str, str] = field(default_factory=dict)
    """By condition."""
    values: Mapping[str, str] = field(default_factory=dict)
    """By the name of one of its `item_values`. The first stands for the item where no figure is chosen."""


@dataclass(frozen=True)
class Behind:
    """The items of a figure that has no value for each."""

    items: Sequence[str]
    """Their ids, the worst first."""
    words: str
    """Which these are, as a sentence."""

    @classmethod
    def counted(cls, ids: Iterable[str], expected: float | None, words: str) -> "Behind | None":
        """None unless there are as many as the figure says, since a list that only looks right would mislead."""
        items = list(dict.fromkeys(ids))
        return cls(items, words) if len(items) == expected else None


ByCondition = Mapping[str, Row]
"""One model's rows of one item."""
Figures = Mapping[tuple[str, str], Figure]
"""One model's, by condition and metric."""


class Explainer:
    """A task's own sentences, or else those that its metrics' meanings give."""

    def __init__(self, task: AnyTask) -> None:
        self._metrics = declared(task.metrics)
        self._own: Callable[[ByCondition], Why] | None = _hook(task, "why_scored")
        self._behind: Callable[[Figure, Sequence[Row], Figures], Behind | None] | None = _hook(task, "items_behind")
        # One name may mean something else under another condition.
        groups = task.metrics.items() if self._metrics else ()
        self._under = {condition: declared({condition: group}) for condition, group in groups}

    def metric(self, figure: Figure) -> Metric:
        name, is_rate = figure.metric, set(figure.units.values()) <= {0, 1}
        return self._declared(figure.within[0], name) or Metric(name, name, "", "rate" if is_rate else "mean")

    def _declared(self, condition: str, name: str) -> Metric | None:
        return self._under.get(condition, {}).get(name) or self._metrics.get(name)

    def behind(self, figure: Figure, rows: Sequence[Row], figures: Figures) -> Behind | None:
        is_unknown = not figure.units and figure.estimate.value is not None
        return self._behind(figure, rows, figures) if self._behind and is_unknown else None

    def sentences(self, rows: Sequence[Row]) -> tuple[list[str], dict[str, str]]:
        """For one model's rows of one item: one for each row, and those on the item's values."""
        if self._own:
            why = self._own({row.condition: row for row in rows})
            said, of_values = [why.replies.get(row.condition, "") for row in rows], why.values
        else:
            said = [joined(*[*self._by_meaning(row.condition, row.values).values()][:_MOST_LISTED]) for row in rows]
            of_values = self._by_meaning("all", rows[0].item_values)
        each = [joined(_STATUSES.get(r.status), one, self._doubts(r.values)) for r, one in zip(rows, said, strict=True)]
        each[0] = joined(each[0], self._doubts(rows[0].item_values))
        return each, {name: text for name, text in of_values.items() if text}

    def _doubts(self, values: Values) -> str:
        roles = [name.removeprefix(UNSURE_OF) for name in values if name.startswith(UNSURE_OF) and values[name]]
        if not roles:
            return ""
        lacking = (self._metrics[name] for name, value in values.items() if value is None and name in self._metrics)
        lost = listed(quoted(one.label) for one in lacking if set(roles) & set(one.judges))
        return f"The {listed(roles)} judge was unsure, so it is left out of {lost or 'what rests on that'}."

    def _by_meaning(self, condition: str, values: Values) -> dict[str, str]:
        known = ((name, value) for name, value in values.items() if not name.startswith(UNSURE_OF))
        return {
            name: _meant(metric, value) if (metric := self._declared(condition, name)) else f"{name} is {value:g}."
            for name, value in known
            if value is not None
        }


def _hook(task: AnyTask, name: str) -> Any:
    """A plug-in that extends one of our tasks may score otherwise, so it does not inherit our account of a score."""
    owner = next(kind for kind in type(task).__mro__ if name in vars(kind))
    is_inherited = owner.__module__.startswith("ragtrust.") and not type(task).__module__.startswith("ragtrust.")
    target = getattr(task, name)
    return import_object(target) if isinstance(target, str) and target and not is_inherited else None


def _meant(metric: Metric, value: float) -> str:
    if metric.kind == "rate" and value in (0, 1):
        denied = f", so {quoted(metric.meaning)} does not hold" if metric.meaning else ""
        return joined(f"{metric.label}: yes.", metric.meaning) if value else f"{metric.label}: no{denied}."
    is_share = metric.kind != "count" and metric.bounds == (0, 1) and 0 <= value <= 1
    return joined(f"{metric.label}: {share(value) if is_share else f'{value:g}'}.", metric.meaning)


def whole(rows: ByCondition) -> Values:
    return next(iter(rows.values())).item_values


def value_of(rows: ByCondition, condition: str, name: str) -> float | None:
    return rows[condition].values.get(name) if condition in rows else None


def joined(*sentences: object) -> str:
    """Less whatever is false, so that each can stand behind its condition."""
    return " ".join([one for one in sentences if one and isinstance(one, str)])


def shortened(text: object) -> str:
    """On one line. A text with an address stays whole, since half of one would slip past the mask."""
    line = " ".join(str(text).split())
    if len(line) <= _LONGEST_QUOTE or mask_addresses(line) != line:
        return line
    return line[:_LONGEST_QUOTE].rsplit(" ", 1)[0] + " …"


def quoted(text: object) -> str:
    return f"“{shortened(text).removesuffix('.')}”"


def listed(parts: Iterable[object], word: str = "and") -> str:
    """As in "a, b and c"; of more, the first few."""
    return series(map(str, parts), _MOST_LISTED + 1, word)


def share(value: float) -> str:
    return f"{100 * value:z.1f}".removesuffix(".0") + "%"


def verdict(value: float | None, passed: str, *faults: object) -> str:
    """On a score of 0 or 1. Each fault is a clause, or false."""
    if value is None:
        return ""
    found = [one for one in faults if one and isinstance(one, str)]
    return f"Passes: {passed}." if value else f"Fails: {'; '.join(found)}." if found else ""
