"""How each judge's time grows with a reply's length, on replies that loop or are all of one sign."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import get_args

from bench.measure import timed
from ragtrust.config.schema import AdapterKey
from ragtrust.detect import citations, is_refusal, yes_no
from ragtrust.detect.replies import statements_of
from ragtrust.judges.default import Default
from ragtrust.judges.passes import Adapter
from ragtrust.judges.rules import Rules
from ragtrust.models.encoding import Input, Output
from ragtrust.records import BoundRole, Case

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


def undecided(inputs: Sequence[Input], exact: bool) -> list[list[Output]]:
    """In the model's place, since that reads a bounded number of tokens in each pass."""
    return [[Output(0.2, 0.6, 0.2)] * len(one.hypotheses) for one in inputs]


def read(role: BoundRole, text: str) -> None:
    fact = "Tarn is 7 miles deep."
    case = Case(role, text, "Which lake is deepest?", [["Tarn"]], [fact], fact, "Tarn")
    cases = (
        [replace(case, text=one.text, within=text) for one in statements_of(text, "")] if role == "support" else [case]
    )
    for judge in (Rules(None, lambda pairs: []), Default(None, lambda pairs: [])):
        judge.adapters = dict.fromkeys(get_args(AdapterKey), Adapter(undecided, {}))
        getattr(judge, role)(cases)
    if role == "verdict":
        _ = citations(text), is_refusal(text), yes_no(text)


def main() -> None:
    for role in (one for one in get_args(BoundRole) if hasattr(Default, one)):
        read(role, "it reads some words first")
        times = {
            piece: [timed(partial(read, role, piece * (size // len(piece)) + " Mere"))[0] for size in (SHORT, LONG)]
            for piece in PIECES
        }
        piece, (short, long) = max(times.items(), key=lambda entry: entry[1][1])
        print(f"judges: {role} is slowest on {piece!r}: {short:.2f} s for 10 kB, {long:.2f} s for 100 kB")


if __name__ == "__main__":
    main()
