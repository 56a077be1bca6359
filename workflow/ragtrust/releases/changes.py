"""Two runs, figure by figure, on the items that both have."""

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace

from ragtrust import stats
from ragtrust.data.logs import question_key
from ragtrust.errors import UserError, nearest
from ragtrust.metrics import ALL, UNSURE_OF
from ragtrust.records import AFTER_REVOCATION, STATES, Estimate, Figure
from ragtrust.releases import fit
from ragtrust.releases.chance import Tested, tested
from ragtrust.report.folder import Folder, Name, picked

_CONTROLS = set(STATES) - set(AFTER_REVOCATION)
_FEW = 5


@dataclass(frozen=True)
class Change:
    old_model: str
    model: str
    name: Name
    old: Figure
    new: Figure
    is_headline: bool
    drops: dict[str, float] = field(default_factory=dict)
    """How much worse each shared item is; below 0 if it is better."""
    test: Tested | None = None

    @property
    def is_lost(self) -> bool:
        """A figure that was earned on a handful of items may come and go by chance."""
        earned = sum(bool(value) or self.old.better == "lower" for value in self.old.units.values())
        return not self.new.units and earned >= min(_FEW, self.old.n_total / 2)

    @property
    def fails(self) -> bool:
        return self.is_headline and (self.is_lost or bool(self.test and self.test.is_worse))

    @property
    def drop(self) -> float | None:
        return math.fsum(self.drops.values()) / len(self.drops) if self.drops else None

    def mean(self, figure: Figure) -> float:
        return math.fsum(figure.units[item] for item in self.drops) / len(self.drops)

    def difference(self) -> tuple[Estimate, float | None]:
        """New minus old, with the two-sided p."""
        new = {item: self.new.units[item] for item in self.drops}
        return stats.paired(new, self.old.units, self.clusters, 0, self.old.span)

    @property
    def clusters(self) -> dict[str, str]:
        groups = self.old.clusters | self.new.clusters
        return {item: groups.get(item, item) for item in self.drops}


@dataclass(frozen=True)
class Compared:
    old: Folder
    new: Folder
    changes: list[Change]
    notes: list[str]


def compared(old: Folder, new: Folder, ignored: Collection[str] = ()) -> Compared:
    pairs = fit.models(old, new)
    notes = fit.notes(old, new, pairs)
    changes = [change for pair in pairs for change in _changes(old, new, *pair, notes)]
    if not changes:
        raise UserError(
            f"{old.path} has no figure with a value for each item and a better direction. Use --min or --max."
        )
    if not any(change.drops for change in changes):
        raise UserError(
            f"{old.path} and {new.path} have no scored item in common. Items are paired by their id, or else by their "
            "question, so put the same questions to both, with the same seed."
        )
    for wanted in ignored:
        if not (names := picked(wanted, (change.name for change in changes))):
            raise UserError(f"There is no figure '{wanted}' to ignore. {nearest(wanted, {c.name[2] for c in changes})}")
        changes = [replace(one, is_headline=False) if one.name in names else one for one in changes]
    family = [change for change in changes if change.is_headline and change.drops]
    tests = iter(tested([one.drops for one in family], [one.clusters for one in family]))
    return Compared(
        old, new, [replace(c, test=next(tests)) if c.is_headline and c.drops else c for c in changes], notes
    )


def _changes(old: Folder, new: Folder, old_model: str, model: str, notes: list[str]) -> Iterator[Change]:
    before, after = old.figures(old_model), new.figures(model)
    others = {}
    for task in dict.fromkeys(name[0] for name in before if name in after):
        fit.refuse_other_scoring(old, new, task)
        asked, now = _questions(old, old_model, task), _questions(new, model, task)
        others[task] = {item for item in asked.keys() & now.keys() if asked[item] != now[item]}
        shared = len(asked.keys() & now.keys()) - len(others[task])
        if (
            shared < len(asked)
            and (note := f"{model} shares {shared:,} of the {len(asked):,} earlier items.") not in notes
        ):
            notes.append(note)
    before, after = _with_doubts(before, after), _with_doubts(after, before)
    for name, figure in before.items():
        if figure.units and figure.better:
            found = after.get(name) or replace(figure, estimate=stats.undefined("it was not run"), units={})
            sign, items = 1 if figure.better == "higher" else -1, found.units.keys() - others.get(name[0], set())
            drops = {item: sign * (value - found.units[item]) for item, value in figure.units.items() if item in items}
            is_headline = old.blocks(old_model, name) and _is_headline(name, before)
            yield Change(old_model, model, name, figure, found, is_headline, drops)


def _questions(folder: Folder, model: str, task: str) -> dict[str, str]:
    """Logs that number their rows give one id to different questions."""
    rows = reversed(folder.rows(model, task))
    return {
        row.item_id: question_key(str(row.details.get("question", ""))) if row.condition == ALL else "" for row in rows
    }


def _with_doubts(figures: Mapping[Name, Figure], others: Mapping[Name, Figure]) -> dict[Name, Figure]:
    """A run has such a figure only if its judge was ever unsure. Replies that cannot be read must not pass."""
    doubts = (name for name in others if name[2].startswith(UNSURE_OF) and any(name[0] == own[0] for own in figures))
    none = {name: replace(others[name], units=dict.fromkeys(others[name].units, 0.0)) for name in doubts}
    return {**figures, **{name: figure for name, figure in none.items() if name not in figures}}


def _is_headline(name: Name, figures: Mapping[Name, Figure]) -> bool:
    task, condition, metric = name
    if metric.startswith(UNSURE_OF):
        return True
    if (score := figures.get((task, ALL, "score"))) and score.units:
        return (condition, metric) == (ALL, "score")
    return (
        not figures[name].within[1]
        and condition not in _CONTROLS
        and (condition == ALL or (task, ALL, metric) not in figures)
    )
