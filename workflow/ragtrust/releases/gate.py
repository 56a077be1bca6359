"""All the rulings on one run."""

from collections.abc import Sequence
from dataclasses import dataclass

from ragtrust.errors import UserError
from ragtrust.releases import limits, rulings
from ragtrust.releases.changes import Compared, compared
from ragtrust.releases.rulings import Ruling
from ragtrust.report import folder
from ragtrust.report.folder import Folder


@dataclass(frozen=True)
class Options:
    least: Sequence[str] = ()
    most: Sequence[str] = ()
    max_drops: Sequence[str] = ()
    ignore: Sequence[str] = ()
    allows_unpaired: bool = False


@dataclass(frozen=True)
class Decision:
    compared: Compared | None
    of_comparison: list[Ruling]
    of_limits: list[Ruling]

    @property
    def rulings(self) -> list[Ruling]:
        return [*self.of_comparison, *self.of_limits]


def decide(new: Folder, old: Folder | None, options: Options) -> Decision:
    names = {name for run in (new, old) if run for model in run.models for name in run.figures(model)}
    ignored = folder.ignored(options.ignore, names)
    found = compared(old, new, ignored, options.allows_unpaired) if old else None
    on_drops = list(limits.on_drops(found, options.max_drops)) if found else []
    own = [*on_drops, *limits.on_values(new, options.least, options.most, ignored, found.changes if found else ())]
    tests = rulings.on_changes(found) if found else []
    if not (own or tests):
        raise UserError("No metric is left to test. Ignore fewer, or add a limit with --min, --max or --max-drop.")
    if found:
        ruled = {(one.model, one.name) for one in (*tests, *on_drops)}
        gated = [one for one in found.changes if (one.model, one.name) in ruled]
        tests += [
            *rulings.on_pairing(found, gated),
            *rulings.on_membership(found, gated),
            *(() if on_drops else rulings.on_size(tests, found)),
        ]
    return Decision(found, tests, own)
