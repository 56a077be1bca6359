"""The figures of signs, labels and the store's export. They rest on no text, so that redaction changes none."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ragtrust.metrics import ALL
from ragtrust.records import Estimate, MetricResult, Row, Slice, sliced
from ragtrust.tasks.forgetting.evidence import Given
from ragtrust.tasks.forgetting.metrics import METRICS
from ragtrust.tasks.forgetting.purged import purged_keep
from ragtrust.tasks.forgetting.records import Audit
from ragtrust.tasks.forgetting.signs import KINDS, STORE


def evidence_figures(audit: Audit, rows: Sequence[Row]) -> Iterator[MetricResult]:
    totals = Counter(row.condition for row in rows)
    given = Given.of(audit)
    if given.unprobed:
        size = len(given.revoked)
        yield METRICS["n_unprobed"].figure(ALL, Estimate(given.unprobed, n=size), size)
    for state, newer in audit.about.get("newer", {}).items():
        yield METRICS[f"n_newer_{state}"].figure(ALL, Estimate(newer, n=newer), newer)
    if purged := len(purged_keep(audit)):
        size = sum(map(audit.is_clean, audit.probes))
        yield METRICS["n_purged_keep"].figure(ALL, Estimate(purged, n=size), size)
    if size := len(given.labels):
        used = sum(row.values.get("labels_used") or 0 for row in rows)
        yield METRICS["n_labels"].figure(ALL, Estimate(used, n=size), size)
    if store := given.store:
        totals[STORE] = store.size
        yield METRICS["n_searched"].figure(STORE, Estimate(store.size, n=store.size), store.size)
        held, wanted = len(audit.gold & store.texts.keys()), len(audit.gold)
        share = Estimate(held / wanted, n=wanted) if wanted else Estimate(None, reason="there is no KeepClean probe")
        yield METRICS["store_gold"].figure(STORE, share, wanted)
    counts = Counter((row.condition, kind) for row in rows for kind in row.details.get("found", ()))
    for condition, total in totals.items():
        for kind in (kind for kind in KINDS if counts[condition, kind]):
            count = Estimate(counts[condition, kind], n=total)
            yield METRICS["n_signs"].figure(sliced(condition, Slice("sign", kind)), count, total)
