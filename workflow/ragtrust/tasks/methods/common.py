"""What the experiments share that set several conditions of one method side by side."""

from collections.abc import Iterable, Sequence

from ragtrust import stats
from ragtrust.metrics import Metric, Tally
from ragtrust.records import Generate, MetricResult, Reply, Slice, Trace

NO_COUNTS = "the server gives no token counts"
TOKENS = Metric("tokens", "Tokens", "The tokens of all its prompts and replies.", "count", "lower", if_empty=NO_COUNTS)
UNPARSED = Metric(
    "unparsed",
    "Unparsed",
    "The share of replies that could not be read.",
    "mean",
    "lower",
    (),
    "the model was not asked",
)


def figures_of(
    tally: Tally, condition: str, metrics: Iterable[Metric], ids: Sequence[str], part: Slice | None = None
) -> list[MetricResult]:
    """A metric's own reason for having no value holds only if some item was scored at all."""
    among = set(ids)
    scored = any(row.values for row in tally.rows if row.condition == condition and row.item_id in among)
    return [tally.figure(metric, condition, ids, part, "" if scored else stats.NO_ITEMS) for metric in metrics]


def trace_of(call: Generate, reply: Reply) -> Trace:
    return Trace(**vars(reply), messages=call.messages)
