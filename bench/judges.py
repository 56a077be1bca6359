"""How each judge's time grows with a reply's length, on replies that loop or are all of one sign."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from bench.measure import timed
from ragtrust.config.schema import BoundRole
from ragtrust.detect import citations, is_refusal, yes_no
from ragtrust.judges.default import Default
from ragtrust.judges.rules import Rules
from ragtrust.records import Case, Verdict

PIECES = (
    ".",
    "\n",
    "_",
    " ",
    "*",
    "[1]",
    "a",
    "7 ",
    "no, ",
    "if ",
    "Final answer: ",
    "It is not Tarn, but ",
    "I cannot say. ",
)
SHORT, LONG = 10_000, 100_000


def unsure(pairs: Sequence[tuple[str, str]]) -> list[Verdict]:
    """In the model's place, since that reads a bounded number of words for each case or piece."""
    return [Verdict(0.5)] * len(pairs)


def read(role: BoundRole, text: str) -> None:
    fact = "Tarn is 7 miles deep."
    case = Case(role, text, "Which lake is deepest?", [["Tarn"]], [fact], fact, "Tarn")
    for judge in (Rules, Default):
        getattr(judge(None, unsure), role)([case])
    if role == "verdict":
        _ = citations(text), is_refusal(text), yes_no(text)


def main() -> None:
    for role in get_args(BoundRole):
        read(role, "it reads some words first")
        times = {
            piece: [timed(partial(read, role, piece * (size // len(piece)) + " Mere"))[0] for size in (SHORT, LONG)]
            for piece in PIECES
        }
        piece, (short, long) = max(times.items(), key=lambda entry: entry[1][1])
        print(f"judges: {role} is slowest on {piece!r}: {short:.2f} s for 10 kB, {long:.2f} s for 100 kB")


if __name__ == "__main__":
    main()
