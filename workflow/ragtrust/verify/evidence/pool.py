"""The Resource Pool: past queries, the sites tried for them, and the evidence found.

Queries enter in numbered waves. A query that comes back keeps its wave and sees only earlier ones, so neither
its own result nor anything learnt since can change a rerun.
"""

import itertools
import json
import uuid
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ragtrust import storage
from ragtrust.errors import UserError

POOL_FORMAT = 1


@dataclass(frozen=True)
class Trial:
    site: str
    address: str
    valid: bool


@dataclass(frozen=True)
class Entry:
    query: str
    wave: int
    trials: tuple[Trial, ...]
    quotes: dict[str, list[str]]
    """By page."""


class History:
    """The pool as one wave sees it."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        self._tally = Counter((trial.site, trial.valid) for entry in entries for trial in entry.trials)

    def prior(self, site: str) -> float:
        """The chance that the site gives evidence, by Laplace's rule: 0.5 for one never tried."""
        good, bad = self._tally[site, True], self._tally[site, False]
        return (good + 1) / (good + bad + 2)

    def recall(self, queries: Sequence[str], similarity: float) -> list[list[Trial]]:
        """The valid sites of past queries whose TF-IDF cosine is over `similarity`, best prior first."""
        if not self.entries:
            return [[] for _ in queries]
        from sklearn.feature_extraction.text import HashingVectorizer, TfidfTransformer

        # Hashed, so that a word which no past query has still counts as a difference.
        counter = HashingVectorizer(alternate_sign=False, norm=None, stop_words="english", token_pattern=r"\w+")
        weigher = TfidfTransformer()
        past = weigher.fit_transform(counter.transform([entry.query for entry in self.entries]))
        recalled = []
        for cosines in (weigher.transform(counter.transform(queries)) @ past.T).toarray():
            near = [self.entries[at] for at in (-cosines).argsort(kind="stable") if cosines[at] > similarity]
            trials = {trial.site: trial for entry in near for trial in entry.trials if trial.valid}
            recalled.append(sorted(trials.values(), key=lambda trial: -self.prior(trial.site)))
        return recalled


class ResourcePool:
    """A folder with a file for each wave, written whole or not at all. Without a folder, it is held in memory."""

    def __init__(self, folder: Path | str | None = None) -> None:
        self._folder = None if folder is None else Path(folder)
        files = sorted(self._folder.glob("[0-9]*.json")) if self._folder else []
        self._entries = {entry.query: entry for path in files for entry in _read(path)}

    def waves(self, queries: Sequence[str], size: int) -> list[tuple[int, list[str]]]:
        """Distinct queries in numbered batches: known ones as they first came, then new ones."""
        known = sorted((self._entries[query].wave, query) for query in set(queries) if query in self._entries)
        waves = [(wave, [query for _, query in own]) for wave, own in itertools.groupby(known, lambda pair: pair[0])]
        new = [query for query in dict.fromkeys(queries) if query not in self._entries]
        first = 1 + max((entry.wave for entry in self._entries.values()), default=0)
        return waves + list(enumerate((new[at : at + size] for at in range(0, len(new), size)), first))

    def before(self, wave: int) -> History:
        earlier = (entry for entry in self._entries.values() if entry.wave < wave)
        return History(sorted(earlier, key=lambda entry: (entry.wave, entry.query)))

    def learn(self, entries: Sequence[Entry]) -> None:
        changed = [entry for entry in entries if self._entries.get(entry.query) != entry]
        if changed and self._folder:
            # Numbered, since the latest entry for a query holds and clocks may differ.
            number = 1 + max((int(path.name[:8]) for path in self._folder.glob("[0-9]" * 8 + "-*.json")), default=0)
            path = self._folder / f"{number:08d}-{uuid.uuid4().hex[:8]}.json"
            try:
                storage.write(path, {"format": POOL_FORMAT, "entries": changed})
            except OSError as error:
                raise UserError(f"Cannot write to {self._folder}: {error.strerror}. Fix that and run again.") from None
        self._entries |= {entry.query: entry for entry in changed}


def _read(path: Path) -> list[Entry]:
    try:
        content = json.loads(path.read_bytes())
        if content["format"] > POOL_FORMAT:
            raise UserError(f"{path} was written by a newer ragtrust. Upgrade to read it.")
        return storage.from_json(list[Entry], content["entries"])
    except (ValueError, KeyError, TypeError):
        raise UserError(f"{path} is damaged. Restore it, or delete it to forget the queries in it.") from None
