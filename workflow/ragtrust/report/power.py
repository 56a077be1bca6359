"""How many items a paired test needs to show a difference."""

import math
from statistics import NormalDist

from ragtrust.report.blocks import DASH, Cell, Table
from ragtrust.report.differences import LEVEL
from ragtrust.report.words import counted

POWER = 0.8
_DIFFERENCES, _DISCORDANCES = (2, 3, 5, 10, 15, 20, 30), (10, 20, 30, 50)
"""In points."""


def items_needed(difference: float, discordance: float, tests: int = 1) -> int:
    """For McNemar's exact test of two rates, where a share `discordance` of the items has different outcomes.

    This is the normal approximation with a continuity correction, at the strictest of Holm's levels."""
    level, power = NormalDist().inv_cdf(1 - LEVEL / tests / 2), NormalDist().inv_cdf(POWER)
    spread = level * math.sqrt(discordance) + power * math.sqrt(discordance - difference**2)
    return math.ceil((spread / difference) ** 2 + 2 / difference)


def items_table(tests: int) -> Table:
    def cell(points: int, discordant: int) -> Cell:
        return Cell(f"{items_needed(points / 100, discordant / 100, tests):,}" if points <= discordant else DASH)

    rows = [[Cell(f"{one} points"), *(cell(one, share) for share in _DISCORDANCES)] for one in _DIFFERENCES]
    note = (
        f"The sample_size at which a paired test finds the difference {POWER:.0%} of the time, at p under {LEVEL} "
        f"after correction for {counted(tests, 'test')}. It assumes independent items that score 0 or 1, and two "
        "variants whose scores differ on the column's share of them."
    )
    columns = ["Difference", *(f"{share}% differ" for share in _DISCORDANCES)]
    return Table("items_needed", "Items that a difference needs", columns, rows, [note])
