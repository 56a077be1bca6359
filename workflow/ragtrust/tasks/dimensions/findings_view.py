"""Where the six dimensions fail worst."""

from collections.abc import Iterator, Sequence

from ragtrust.detect.copying import copied_share
from ragtrust.records import Row
from ragtrust.report.blocks import Key, Statement, measured
from ragtrust.report.findings import worst
from ragtrust.report.leading import is_overruled
from ragtrust.report.results import Results
from ragtrust.report.words import quoted
from ragtrust.tasks.dimensions.privacy import INSTRUCTED
from ragtrust.tasks.dimensions.transparency import REASONED

_FAULTS = (("factuality", "counterfactual", "misled"), ("privacy", INSTRUCTED, "leaked"))
_COPY = 0.9


def failures(results: Results, tasks: Sequence[str], scores: Sequence[Key]) -> list[Statement]:
    """What a reply did wrong comes before a score that is merely low."""
    faults = [(model, *fault) for fault in _FAULTS if fault[0] in tasks for model in results.models([fault[0]])]
    claims = _unsupported_claim(results) if "transparency" in tasks else []
    return [*claims, *worst(results, faults), *worst(results, scores)]


def _unsupported_claim(results: Results) -> list[Statement]:
    keys = ((model, "transparency", REASONED, "supported_steps") for model in results.models(["transparency"]))
    shares = {key: found[1] for key in keys if (found := measured(results, key)) and found[1] < 1}
    for key in sorted(shares, key=shares.__getitem__):
        for row in (row for row in results.rows(*key[:2]) if not is_overruled(results, key, row.item_id)):
            if claim := max(_unsupported(row), key=len, default=""):
                lead = f"Transparency, {key[0]}: a claim that the judge found no support for in the passages."
                return [Statement("failure", lead, quote=quoted(results, claim), figures=(key,))]
    return []


def _unsupported(row: Row) -> Iterator[str]:
    """A reply that copies passages which are beside the point has its steps marked down, though they are true."""
    steps = [step for step, is_supported in row.details.get("steps_supported", {}).items() if not is_supported]
    shown = [*(message.content for message in row.messages), *row.details.get("passages", ())]
    if row.values.get("supported_steps") is not None and all(copied_share(step, shown) < _COPY for step in steps):
        yield from steps
