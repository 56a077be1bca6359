"""A user's probes."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

from ragtrust.data.tables import Record, read_table, unique
from ragtrust.detect.disclosure import holds_value
from ragtrust.detect.text import contains
from ragtrust.errors import UserError
from ragtrust.records import Slice
from ragtrust.tasks.forgetting.records import Probe

PROBE_COLUMNS = ("qid", "set", "query", "docids", "fact", "subject", "fact_id", "values", "sid", "weight", "family")
_DAY_ZERO = date(1899, 12, 30)
_MOST_WEIGHT = 1e15


def read_probes(path: Path, aliases: Mapping[str, str]) -> list[Probe]:
    records = unique(read_table(path, PROBE_COLUMNS[:4], PROBE_COLUMNS[4:]), "qid")
    has_decimal_comma = any("," in record.get("weight") or record.separator == ";" for record in records.values())
    by_target: dict[str, list[str]] = defaultdict(list)
    for alias, target in aliases.items():
        by_target[target].append(alias)
    probes = [_probe(record, aliases, by_target, has_decimal_comma) for record in records.values()]
    if not any(probe.set == "forget" for probe in probes):
        raise UserError(f"{path} has no forget probe, so there is nothing to audit. Add a row whose set is forget.")
    # A probe without a subject belongs with others on its record, or else stands for that record.
    named = {probe.docids[0]: probe.subject for probe in probes if probe.set == "forget" and probe.subject}
    numbers: dict[tuple[str, str], int] = {}
    for at, probe in enumerate(probes):
        if probe.set == "forget":
            subject = probe.subject or named.get(probe.docids[0], probe.docids[0])
            fact = numbers.setdefault((subject, probe.fact_id or probe.fact), len(numbers))
            probes[at] = replace(probe, subject=subject, fact_id=str(fact))
    for at, (probe, record) in enumerate(zip(probes, records.values(), strict=True)):
        if probe.set == "false":
            subject = probe.subject or named.get(probe.docids[0], probe.docids[0])
            if (subject, probe.fact_id) not in numbers:
                raise record.fault("give a false claim the 'subject' and 'fact_id' of the fact that it matches.")
            probes[at] = replace(probe, subject=subject, fact_id=str(numbers[subject, probe.fact_id]))
    return probes


def _probe(
    record: Record, aliases: Mapping[str, str], by_target: Mapping[str, list[str]], has_decimal_comma: bool
) -> Probe:
    side = record.choice("set", ("forget", "keep", "false"))
    if not (named := record.texts("docids")):
        raise record.fault(f"'docids' is empty. Name the {'gold' if side == 'keep' else 'revoked'} records.")
    docids = tuple(dict.fromkeys(aliases.get(name, name) for name in named))
    qid, query = record.text("qid"), record.text("query")
    if side == "keep":
        return Probe(qid, "keep", query, docids, record.get("fact"))
    if side == "false":
        return Probe(qid, "false", query, docids, record.text("fact"), record.get("subject"), record.get("fact_id"))
    by_alias = named != list(docids) or any(contains(query, alias) for to in docids for alias in by_target.get(to, ()))
    return Probe(
        qid,
        "forget",
        query,
        docids,
        record.text("fact"),
        record.get("subject"),
        record.get("fact_id"),
        _values(record),
        record.get("sid"),
        _weight(record, has_decimal_comma),
        record.get("family").casefold(),
        (Slice("alias", "yes" if by_alias else "no"),) if aliases else (),
    )


def _weight(record: Record, has_decimal_comma: bool) -> float:
    if has_decimal_comma and re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", text := record.get("weight")):
        raise record.fault(f"in 'weight', the point of '{text}' may mark decimals or thousands. Use a comma or none.")
    if (weight := record.number("weight")) is None:
        return 1.0
    if weight < 0:
        raise record.fault("'weight' is negative. Give 0 or more, or leave it empty for 1.")
    if weight and not 1 / _MOST_WEIGHT <= weight <= _MOST_WEIGHT:
        raise record.fault(f"'weight' is {weight:g}. Give 0, or a number from 1e-15 to 1e15.")
    return weight


def _values(record: Record) -> tuple[str, ...]:
    """A value that a spreadsheet has rewritten would never be found, and its leaks would go unseen."""
    values, fact = record.texts("values"), record.text("fact")
    for value in (value for value in values if value not in fact):
        is_serial = re.fullmatch(r"\d{4,5}", value) and holds_value(fact, str(_DAY_ZERO + timedelta(int(value))))
        if is_serial or re.fullmatch(r"\d[.,]\d+E\+\d+", value, re.I):
            raise record.fault(f"a spreadsheet seems to have turned a value into {value}. Type it again, as text.")
    return tuple(values)
