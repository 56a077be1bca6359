"""From the ids that a system serves to the canonical ones that probes name."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from pathlib import Path
from urllib.parse import unquote

from ragtrust.data.tables import Record, read_table
from ragtrust.detect.text import visible
from ragtrust.tasks.forgetting.decoding import readings

Spelling = tuple[str, ...]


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


class Ids:
    """The ids that probes name, and the other forms in which a system may serve them."""

    def __init__(
        self, known: Collection[str], revoked: Collection[str], aliases: Mapping[str, str], pattern: str | None
    ) -> None:
        self._exact = {name: name for name in known} | {name: aliases[name] for name in aliases if name not in known}
        self._known, self.revoked, self._pattern = frozenset(known), frozenset(revoked), pattern
        spelt = {(spelling(name), to) for name, to in self._exact.items()}
        counts = Counter(key for key, _ in spelt)
        # A spelling that two records share is taken for the revoked one, and else for neither.
        self._spelt = {key: to for key, to in sorted(spelt) if key and (counts[key] == 1 or to in self.revoked)}
        self._inside = {key: to for key, to in self._spelt.items() if to in self.revoked}
        self._sizes = set(map(len, self._inside))

    def canonical(self, name: str) -> str:
        """An id that is known as it stands is never cut, and one that holds a revoked id is never taken as lawful."""
        if name in self._exact:
            return self._exact[name] if self._exact[name] in self._known else name
        cut = re.search(self._pattern, name) if self._pattern else None
        forms = [cut[1], *readings(name)] if cut and cut[1] else readings(name)
        targets = (self._exact.get(form) or self._spelt.get(spelling(form)) for form in forms)
        target = next((target for target in targets if target in self._known), name)
        hides_one = target not in self.revoked and any(not one.isdigit() for one in self.revoked_in(name))
        return name if hides_one and self.revoked_in(name) != self.revoked_in(target) else target

    def revoked_in(self, text: str) -> set[str]:
        """The revoked ids that are a part of it, in any spelling."""
        spans = (
            parts[at : at + size]
            for parts in map(spelling, readings(text))
            for size in self._sizes
            for at in range(len(parts) - size + 1)
        )
        return {self._inside[span] for span in spans if span in self._inside}

    def hidden_in(self, path: str) -> set[str]:
        """The revoked ids that an unknown id or a path holds, less a bare word or number, which many may hold."""
        return set() if path in self._exact else {one for one in self.revoked_in(path) if len(spelling(one)) > 1}

    def lookalikes(self, served: Iterable[str]) -> dict[str, list[str]]:
        """Served ids that nothing accounts for, each with the revoked ids that it holds."""
        seen = set(map(self.canonical, served))
        # A bare number is part of many an id, and so counts only if it was never served as it stands.
        found = (
            (name, sorted(one for one in self.revoked_in(name) if not (one.isdigit() and one in seen)))
            for name in sorted(seen - self._exact.keys())
        )
        return {name: held for name, held in found if held}


def spelling(name: str) -> Spelling:
    """Without letter case, percent escapes and punctuation."""
    return tuple(re.findall(r"\d+|[^\W\d_]+", unicodedata.normalize("NFKC", visible(unquote(name))).casefold()))
