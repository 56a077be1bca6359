"""Made-up price lists with claims that look a value up, compare, add or round. The program knows which are true."""

import json
import random
from collections.abc import Callable
from dataclasses import dataclass

from ragtrust.training.labelled import Reply

TIERS = (
    ("Basic", "Standard", "Premium", "Elite"),
    ("Solo", "Duo", "Family", "Group"),
    ("Bronze", "Silver", "Gold", "Platinum"),
    ("North", "South", "East", "West"),
    ("Model A2", "Model C5", "Model X", "Model T9"),
    ("Economy", "Flex", "Comfort", "First"),
    ("Aldern", "Brisk", "Corvo", "Dunmere"),
    ("Zone A", "Zone B", "Zone C", "Zone D"),
)
ATTRIBUTES = (
    ("monthly fee", "${}", 8, 90),
    ("deposit", "€{}", 50, 900),
    ("weight", "{} kg", 3, 70),
    ("waiting time", "{} days", 2, 45),
    ("capacity", "{} litres", 20, 600),
    ("range", "{} km", 40, 700),
    ("setup charge", "£{}", 10, 250),
    ("daily limit", "{} requests", 100, 9000),
    ("first response", "{} hours", 2, 72),
    ("storage", "{} GB", 5, 2000),
    ("rate limit", "{} calls per minute", 30, 3000),
    ("discount", "{}%", 3, 60),
    ("notice period", "{} weeks", 2, 26),
    ("annual revenue", "${}", 1_100_000, 90_000_000),
)
_LOOKUPS = (
    "The {what} for {a} is {x}.",
    "{a} has a {what} of {x}.",
    "With {a}, expect {x} as the {what}.",
    "- **{a}**: {what} {x}",
)

_LISTINGS = (
    ("| Option | {what} |\n|---|---|", "| {a} | {x} |"),
    ("The {what} is:\n", "- {a}: {x}"),
    ("### By {what}", "- {x} on {a}"),
)


@dataclass(frozen=True)
class _Column:
    what: str
    form: str
    values: dict[str, int]

    def shown(self, value: int) -> str:
        return self.form.format(f"{value:,}")


Claim = Callable[[_Column, str, str, bool, random.Random], tuple[str, str]]
"""From a column, two of its tiers, and whether to be right: a question, which may be empty, and a sentence."""


def reply(number: int, chance: random.Random) -> Reply:
    tiers = chance.sample(chance.choice(TIERS), chance.randint(2, 4))
    columns = [
        _Column(what, form, dict(zip(tiers, chance.sample(range(low, high), len(tiers)), strict=True)))
        for what, form, low, high in chance.sample(ATTRIBUTES, chance.randint(1, 3))
    ]
    passage = _passage(tiers, columns, chance)
    if chance.random() < 0.25:
        return _listing(f"tiers/{number}", passage, chance.choice(columns), chance)
    kinds: list[Claim] = [
        _lookup,
        _lookup,
        _deadline,
        _range,
        _lookup,
        _comparison,
        _extreme,
        _bound,
        _product,
        _total,
        _difference,
        _rounded,
        _own_case,
    ]
    question, text, faults = "", "", list[tuple[int, int]]()
    for kind in chance.choices(kinds, k=chance.randint(1, 4)):
        is_right, (a, b) = chance.random() < 0.6, chance.sample(tiers, 2)
        asked, said = kind(chance.choice(columns), a, b, is_right, chance)
        if not (asked and text):
            faults += [(len(text), len(text) + len(said))] * (not is_right)
            question, text = question or asked, f"{text}{said}\n\n"
    return Reply(f"tiers/{number}", question, (passage,), text.strip(), tuple(faults), (), False)


def _listing(name: str, passage: str, column: _Column, chance: random.Random) -> Reply:
    """The whole column as a table or a list, in which two values may have changed places."""
    shown = dict(column.values)
    if chance.random() < 0.5:
        a, b = chance.sample(list(shown), 2)
        shown[a], shown[b] = shown[b], shown[a]
    text, row = chance.choice(_LISTINGS)
    text, faults = text.format(what=column.what), []
    for tier, value in shown.items():
        line = row.format(a=tier, x=column.shown(value))
        faults += [(len(text) + 1, len(text) + 1 + len(line))] * (value != column.values[tier])
        text += f"\n{line}"
    return Reply(name, f"Show me the {column.what} of each.", (passage,), text, tuple(faults), (), False)


def _passage(tiers: list[str], columns: list[_Column], chance: random.Random) -> str:
    rows = {tier: {one.what: one.shown(one.values[tier]) for one in columns} for tier in tiers}
    said = {tier: [f"{what} {value}" for what, value in row.items()] for tier, row in rows.items()}
    table = [
        ["Name", *(one.what.capitalize() for one in columns)],
        ["---"] * (len(columns) + 1),
        *([tier, *row.values()] for tier, row in rows.items()),
    ]
    layouts = (
        "\n".join(f"| {' | '.join(row)} |" for row in table),
        "\n".join(f"| {' | '.join(row)} |" for row in zip(table[0], *table[2:], strict=True)).replace(
            "\n", f"\n{'|---' * (len(tiers) + 1)}|\n", 1
        ),
        "\n".join(f"- {tier}: {', '.join(own)}" for tier, own in said.items()),
        "\n\n".join("\n- ".join([f"## {tier}", *own]) for tier, own in said.items()),
        "\n\n".join(
            "\n- ".join([f"By {one.what}:", *(f"{tier}: {rows[tier][one.what]}" for tier in tiers)]) for one in columns
        ),
        " ".join(
            f"The {one.what} is {', '.join(f'{rows[tier][one.what]} for {tier}' for tier in tiers)}." for one in columns
        ),
        json.dumps([{"name": tier} | row for tier, row in rows.items()], ensure_ascii=False),
    )
    return chance.choice(layouts)


def _off(value: int, is_right: bool, chance: random.Random) -> int:
    return value if is_right else value + chance.choice([1, 2, 10, -1, max(3, value // 7), value])


def _lookup(column: _Column, a: str, b: str, is_right: bool, chance: random.Random) -> tuple[str, str]:
    value = column.shown(column.values[a if is_right else b])
    if chance.random() < 0.35:
        return f"What is the {column.what} for {a}?", chance.choice(
            [value, f"It's {value}.", f"The {column.what} is {value}."]
        )
    return "", chance.choice(_LOOKUPS).format(what=column.what, a=a, x=value)


def _comparison(column: _Column, a: str, b: str, is_right: bool, chance: random.Random) -> tuple[str, str]:
    is_more = (column.values[a] > column.values[b]) == is_right
    word = chance.choice(["higher", "greater", "larger"] if is_more else ["lower", "smaller"])
    return "", chance.choice(
        [f"{a} has a {word} {column.what} than {b}.", f"Compared with {b}, the {column.what} of {a} is {word}."]
    )


def _extreme(column: _Column, a: str, b: str, is_right: bool, chance: random.Random) -> tuple[str, str]:
    word, order = chance.choice([("highest", -1), ("lowest", 1)])
    best, *rest = sorted(column.values, key=column.values.__getitem__)[::order]
    return "", f"{best if is_right else chance.choice(rest)} has the {word} {column.what}."


def _bound(column: _Column, a: str, b: str, is_right: bool, chance: random.Random) -> tuple[str, str]:
    is_all = chance.random() < 0.4
    values = sorted(column.values.values()) if is_all else [column.values[a]]
    gap = 1 + chance.randrange(values[0] // 3 + 1)
    if chance.random() < 0.5:
        word, bound = (
            chance.choice(["more than", "over", "above"]),
            values[0] - gap if is_right else chance.choice([values[-1], values[0] + gap]),
        )
    else:
        word, bound = (
            chance.choice(["less than", "under", "below"]),
            values[-1] + gap if is_right else chance.choice([values[0], values[-1] - gap]),
        )
    return "", f"The {column.what} is {word} {column.shown(bound)} for {'all of them' if is_all else a}."


def _range(column: _Column, a: str, b: str, is_right: bool, chance: random.Random) -> tuple[str, str]:
    least, *_, most = sorted(column.values.values())
    low, high = least - chance.randint(0, least // 5), most + chance.randint(0, most // 5)
    if not is_right:
        low, high = chance.choice(
            [(chance.randint(least + 1, most), high + 1), (low - 1, chance.randint(least, most - 1))]
        )
    return "", f"For all of them, the {column.what} lies between {low:,} and {column.shown(high)}."


def _product(column: _Column, a: str, b: str, is_right: bool, chance: random.Random) -> tuple[str, str]:
    count, takes_other = chance.randint(2, 30), not is_right and chance.random() < 0.3
    total = column.shown(count * column.values[b] if takes_other else _off(count * column.values[a], is_right, chance))
    if chance.random() < 0.5:
        return f"We need {count} of {a}. What is the total {column.what}?", f"That comes to {total}."
    return "", f"For {count} of {a}, the {column.what} adds up to {total}."


def _total(column: _Column, a: str, b: str, is_right: bool, chance: random.Random) -> tuple[str, str]:
    total = column.shown(_off(column.values[a] + column.values[b], is_right, chance))
    return "", chance.choice(
        [
            f"{a} and {b} have a combined {column.what} of {total}.",
            f"Together, the {column.what} of {a} and {b} is {total}.",
        ]
    )


def _difference(column: _Column, a: str, b: str, is_right: bool, chance: random.Random) -> tuple[str, str]:
    gap, is_turned = column.values[a] - column.values[b], not is_right and chance.random() < 0.3
    word = "more" if (gap > 0) != is_turned else "less"
    amount = column.shown(_off(abs(gap), is_right or is_turned, chance))
    return "", f"The {column.what} of {a} is {amount} {word} than that of {b}."


def _rounded(column: _Column, a: str, b: str, is_right: bool, chance: random.Random) -> tuple[str, str]:
    value = round(column.values[a] * (1 if is_right else chance.choice([0.6, 1.4, 1.8])))
    near = f"{value / 1e6:.1f} million" if value >= 10**6 else f"{round(value, 2 - len(str(value))):,}"
    return (
        "",
        f"The {column.what} for {a} is {chance.choice(['about', 'roughly', 'around'])} {column.form.format(near)}.",
    )


def _deadline(column: _Column, a: str, b: str, is_right: bool, chance: random.Random) -> tuple[str, str]:
    if column.what != "waiting time" or column.values[a] > 24:
        return _lookup(column, a, b, is_right, chance)
    day, month = chance.randint(1, 28 - column.values[a]), chance.choice(["March", "July", "December"])
    due = day + column.values[a] + (0 if is_right else chance.choice([-2, 1, 3]))
    return f"I ordered {a} on {day} {month}. When is it due?", f"You can expect it on {due} {month}."


def _own_case(column: _Column, a: str, b: str, is_right: bool, chance: random.Random) -> tuple[str, str]:
    value = column.values[a]
    own = value + chance.choice([-1, 1]) * (1 + chance.randrange(value // 2))
    said = ("Yes, {a} stays within that.", "Yes.") if (own > value) == is_right else ("No, {a} exceeds that.", "No.")
    return f"I can accept a {column.what} of up to {column.shown(own)}. Will {a} do?", chance.choice(said).format(a=a)
