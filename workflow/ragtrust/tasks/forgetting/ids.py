"""From the ids that a system serves to the canonical ones that probes name."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from pathlib import Path

from ragtrust.data.tables import Record, read_table


def read_aliases(path: Path, spelt: Callable[[str], str] = str) -> dict[str, str]:
    """Each alias with the id that it finally leads to."""
    steps: dict[str, tuple[str, Record]] = {}
    for record in read_table(path, ("alias", "docid")):
        alias, target = spelt(record.text("alias")), spelt(record.text("docid"))
        if (first := steps.setdefault(alias, (target, record)))[0] != target:
            raise record.fault(f"'{alias}' already leads to '{first[0]}' on {first[1].place}. Keep one of the two.")
    final = {}
    for alias, (target, record) in steps.items():
        passed = {alias}
        while target in steps and steps[target][0] != target:
            if target in passed:
                raise record.fault(f"'{alias}' leads round in a circle. Make one of its ids the canonical one.")
            passed.add(target)
            target = steps[target][0]
        final[alias] = target
    return final


def canonical_ids(
    served: Iterable[str], known: Collection[str], aliases: Mapping[str, str], pattern: str | None
) -> dict[str, str]:
    """The served ids that stand for a known one. An id that is known as it stands is never cut."""
    found = {}
    for name in served:
        forms = [name]
        if pattern and (match := re.search(pattern, name)) and match[1]:
            forms.append(match[1])
        target = next((form for form in (aliases.get(form, form) for form in forms) if form in known), name)
        if target != name:
            found[name] = target
    return found


def lookalikes(served: Iterable[str], revoked: Collection[str]) -> list[str]:
    """Served ids that are not revoked, but hold a revoked id as a part or in another letter case."""
    if not revoked:
        return []
    inside = re.compile(rf"(?<![^\W_])(?:{'|'.join(map(re.escape, revoked))})(?![^\W_])", re.I)
    return [name for name in served if name not in revoked and inside.search(name)]
