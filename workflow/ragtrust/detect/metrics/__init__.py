"""Answer metrics as `evaluate` modules: ours, which load offline, and any other that the config names."""

import uuid
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ragtrust.config.schema import Section
from ragtrust.errors import UserError, nearest

_OURS = {
    "ragtrust/exact_match": "ragtrust.detect.metrics.exact_match.exact_match",
    "ragtrust/token_f1": "ragtrust.detect.metrics.token_f1.token_f1",
}
"""With their modules, by which an edit to one is noticed."""


class ExtraMetric(Section):
    """An entry under a question-answering task's `evaluate:`."""

    path: str
    """`ragtrust/exact_match`, `ragtrust/token_f1`, a local folder, or a name on the Hub."""
    key: str | None = None
    """Which of the module's results to take, if it gives several."""
    arguments: dict[str, Any] = {}


def load(path: str) -> Any:
    """Load a module so that any number of jobs can use it at once."""
    import evaluate

    location = str(Path(__file__).parent / Path(path).name) if path in _OURS else path
    try:
        return evaluate.load(location, keep_in_memory=True, experiment_id=uuid.uuid4().hex)
    except (OSError, ImportError) as error:
        raise UserError(
            f"Cannot load the evaluate module '{path}': {error} Offline, give the path of a local copy."
        ) from error


def per_item(metric: ExtraMetric, answers: Sequence[str], golds: Sequence[str]) -> list[float]:
    """The metric of each answer alone, so that it has an interval like any other figure."""
    module = load(metric.path)
    known: dict[tuple[str, str], float] = {}
    for answer, gold in dict.fromkeys(zip(answers, golds, strict=True)):
        result = module.compute(predictions=[answer], references=[gold], **metric.arguments)
        key = metric.key or (next(iter(result)) if len(result) == 1 else "")
        if key not in result:
            raise UserError(f"Set `key` for the evaluate module '{metric.path}'. {nearest(key, result)}")
        known[answer, gold] = float(result[key][0] if isinstance(result[key], list) else result[key])
    return [known[pair] for pair in zip(answers, golds, strict=True)]
