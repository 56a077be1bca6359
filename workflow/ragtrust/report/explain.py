"""Why an item scored so, and which items a statistic is over."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from ragtrust.config.schema import import_object
from ragtrust.costs import cost_metric
from ragtrust.metrics import UNSURE_OF, Metric, declared
from ragtrust.records import MetricResult, Row, Values
from ragtrust.report.reasons import joined, listed, quoted, share
from ragtrust.task import AnyTask

_MOST_LISTED = 3
_STATUSES = {
    "truncated": "The token cap cut this reply.",
    "filtered": "This reply is withheld: a filter blocked it, or it was redacted or purged.",
    "too_long": "The prompt was too long for the model.",
    "error": "No reply came.",
}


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


Figures = Mapping[tuple[str, str], MetricResult]
"""One model's, by condition and metric."""


class Explainer:
    """The reasons that the rows carry, or else those that the metrics' meanings give."""

    def __init__(self, task: AnyTask) -> None:
        self._metrics = declared(task.metrics)
        self._display = task.display
        # One name may mean something else under another condition.
        groups = task.metrics.items() if self._metrics else ()
        self._under = {condition: declared({condition: group}) for condition, group in groups}

    def metric(self, figure: MetricResult) -> Metric:
        name, is_rate = figure.metric, set(figure.units.values()) <= {0, 1}
        return self._declared(figure.within[0], name) or Metric(name, name, "", "rate" if is_rate else "mean")

    def _declared(self, condition: str, name: str) -> Metric | None:
        return self._under.get(condition, {}).get(name) or self._metrics.get(name) or cost_metric(name)

    def behind(self, figure: MetricResult, rows: Sequence[Row], figures: Figures) -> Behind | None:
        is_unknown = not figure.units and figure.estimate.value is not None
        own = self._display.items_behind
        return import_object(own)(figure, rows, figures) if own and is_unknown else None

    def sentences(self, rows: Sequence[Row]) -> tuple[list[str], dict[str, str]]:
        """For one model's rows of one item: one for each row, and those on the item's values."""
        explain, of_values = self._display.explain, dict(rows[0].item_reasons)
        said = [import_object(explain)(row) if explain else row.reason for row in rows]
        if not (explain or of_values or any(said)):
            said = [joined(*[*self._by_meaning(row.condition, row.values).values()][:_MOST_LISTED]) for row in rows]
            of_values = self._by_meaning("all", rows[0].item_values)
        # The first stands for the item where no figure is chosen.
        first = (self._display.headline or ("", "score"))[1]
        of_values = dict(sorted(of_values.items(), key=lambda pair: pair[0] != first))
        each = [joined(_STATUSES.get(r.status), one, self._doubts(r.values)) for r, one in zip(rows, said, strict=True)]
        each[0] = joined(each[0], self._doubts(rows[0].item_values))
        return each, of_values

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


def _meant(metric: Metric, value: float) -> str:
    if metric.kind == "rate" and value in (0, 1):
        denied = f", so {quoted(metric.meaning)} does not hold" if metric.meaning else ""
        return joined(f"{metric.label}: yes.", metric.meaning) if value else f"{metric.label}: no{denied}."
    is_share = metric.kind != "count" and metric.bounds == (0, 1) and 0 <= value <= 1
    return joined(f"{metric.label}: {share(value) if is_share else f'{value:g}'}.", metric.meaning)
