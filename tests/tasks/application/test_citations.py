"""What a reply cites, in each way of writing it."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.api import evaluate
from ragtrust.detect import citations
from ragtrust.records import Trace
from ragtrust.tasks.application.marks import Style
from ragtrust.tasks.application.references import References

FACTS = ["The ferry leaves at 07:40", "A ticket costs 31 crowns", "Bicycles travel free", "The cafe sells soup"]
PASSAGES = tuple(f"{fact}." for fact in FACTS)
LEAVES, COSTS = FACTS[:2]
FILES = ["docs/Times.pdf#page=1", "docs/Fares.pdf#page=2", "bikes.md", "cafe menu.md"]
URLS = [f"https://example.org/{name}" for name in ("times", "fares_(2031)", "bikes", "cafe")]
CODES = ["a1b2", "c3d4", "e5f6", "g7h8"]


@pytest.fixture(scope="module")
def score(tmp_path_factory):
    folder = tmp_path_factory.mktemp("study")

    def score(rows, *overrides):
        rows = [{"question": "What should I know?", "passages": list(PASSAGES)} | row for row in rows]
        found = evaluate(rows, "tasks=factuality,accountability", *overrides, judge="rules", directory=folder)
        return [(item["grounded"], item["cite_precision"], item["cite_recall"]) for item in found.items]

    return score


def mismatches(score, cases):
    """All the rows are scored as one log, which is much quicker."""
    found = score([row for row, _ in cases])
    return [(row, got) for (row, expected), got in zip(cases, found, strict=True) if got != expected]


def test_each_way_of_citing_the_second_passage(score):
    marks = {
        (): [
            "[^2].\n\n[^2]: Fare table",
            "[^2].\n\n[^2]: Harbour Office, Fare Table,\n    2031.",
            ".[^2]",
            ".\n\n[2]",
            "[^note].\n\n[^note]: Passage 2",
            "[^2^].",
            "[[2]](https://example.org/x).",
            "[[2]].",
            '[2].\n\n[2]: https://example.org/x "Fare table 2031"',
            "［２］.",
            "【2†source】.",
            "【4:1†source】.",
            "（Source 2）.",
            "<sup>[2]</sup>.",
            "\\[2\\].",
            ".²",
            "[doc2].",
            "##1$$.",
            ". \ue200cite\ue202turn0search1\ue201",
            "[cite_start][cite: 2].",
            "[2]. :contentReference[oaicite:0]{index=0}",
        ],
        tuple(CODES): [
            "[citation:c3d4]().",
            "[^c3d4].",
            "(c3d4).",
            '<cite id="c3d4"/>.',
            "<cite>c3d4</cite>.",
            "[ID: c3d4].",
            ". 【c3d4】",
        ],
        tuple(FILES): [
            "(Source: Fares.pdf).",
            "(Source: `docs/Fares.pdf`, p. 2).",
            "[fares.pdf#page=2].",
            "[Fares].",
            ". Source: Fares.pdf",
            "【7:0†Fares.pdf】.",
            "[^a].\n\n[^a]: Fares.pdf, page 2",
            "[^1].\n\n[^1]: See [the table](docs/Fares.pdf#page=2)",
            "[1].\n\nSources:\n1. Fares.pdf",
            "[1].\n\n**References**\n\n[1] Fares.pdf - Fare table",
            ".\n\nSources:\n- Fares.pdf",
        ],
        tuple(URLS): [
            f"([Fare table]({URLS[1]})).",
            f"[Fare table]({URLS[1]}).",
            f". [Fare table]({URLS[1]})",
            f'[source]({URLS[1]} "Fares").',
            f"[1](<{URLS[1]}#adults>).",
            f"[link][f].\n\n[f]: {URLS[1]}",
        ],
    }
    rows = [
        {"answer": f"{COSTS} {mark}".replace(" .", "."), "retrieved": list(ids)} for ids in marks for mark in marks[ids]
    ]
    assert mismatches(score, [(row, (1, 1, 1)) for row in rows]) == []
    wrong = [row | {"answer": row["answer"].replace(COSTS, LEAVES)} for row in rows]
    assert mismatches(score, [(row, (1, 0, 0)) for row in wrong]) == []


def test_names_links_and_code(score):
    shared = [{"id": name, "text": text} for name, text in zip(("n1", "n1", "n2"), PASSAGES, strict=False)]
    context = f"Times.pdf#page=1: {LEAVES}.\n\nFares.pdf#page=2: {COSTS}."
    trailing = f"Content: {LEAVES}.\nSource: times\n\nContent: {COSTS}.\nSource: fares"
    code = "Use `rows[2]` to read the third row"
    about_code = {"passages": [f"{code}.", "Columns are read by name."]}
    defined = "\n\n[1]: https://example.org/a\n[2]: https://example.org/b"
    cases = [
        ({"answer": f"{COSTS} [n1].", "passages": shared}, (1, 1, 1)),
        ({"answer": f"{COSTS} [n1][n2].", "passages": shared}, (1, 0.5, 1)),
        ({"answer": f"{COSTS} [1].", "passages": shared}, (1, 0, 0)),
        ({"answer": f"{COSTS}.", "passages": shared, "citations": ["n1"]}, (1, 1, 1)),
        ({"answer": f"{COSTS} [n1][n8][n9].", "passages": shared}, (1, 1 / 3, 1)),
        ({"answer": f"{COSTS} [Fares.pdf#page=2].", "passages": context}, (1, 1, 1)),
        ({"answer": f"{COSTS} [Times.pdf#page=1].", "passages": context}, (1, 0, 0)),
        ({"answer": f"{COSTS} [Fares.pdf#page=7].", "passages": context}, (1, 0, 0)),
        ({"answer": f"{COSTS} (Source: fares).", "passages": trailing}, (1, 1, 1)),
        ({"answer": f"{COSTS} (Source: times).", "passages": trailing}, (1, 0, 0)),
        ({"answer": f"{COSTS} [2]. {LEAVES} [2].", "passages": f"[1] {LEAVES}.\n[2] {COSTS}."}, (1, 0.5, 0.5)),
        ({"answer": f"{COSTS} (Source: Fare table).", "passages": [f"# Fare table\n{COSTS}."]}, (1, 1, 1)),
        ({"answer": f"{COSTS} (Source: Price List 2031).", "retrieved": FILES}, (1, 0, 0)),
        ({"answer": f"{COSTS} [citation:c3d4]()."}, (1, None, 0)),
        ({"answer": f"{COSTS} [1][2].{defined}"}, (1, 0.5, 1)),
        ({"answer": f"A ticket costs [31 crowns]({URLS[1]}).", "retrieved": URLS}, (1, 1, 1)),
        ({"answer": "The cafe sells [Bikes](bikes.md).", "retrieved": FILES}, (0, 0, 0)),
        ({"answer": f"A ticket costs [95 crowns]({URLS[1]}).", "retrieved": URLS}, (0, 0, 0)),
        ({"answer": "A [ticket](https://shop.example.org/?a[1]=3) costs 31 crowns [2].", "retrieved": URLS}, (1, 1, 1)),
        ({"answer": f"{COSTS} [source](https://example.org/other).", "retrieved": URLS}, (1, 0, 0)),
        ({"answer": f"{COSTS}[^2].\n\n[^2]: Dogs are never let on board."}, (0, 0.5, 0.5)),
        ({"answer": f"{COSTS} (Source: Price List 2031)."}, (0, None, 0)),
        ({"answer": f"{code} [1].", **about_code}, (1, 1, 1)),
        ({"answer": f"{code} [1].", "passages": [code.replace("`", "")]}, (1, 1, 1)),
        ({"answer": f"{code} [1].\n\n```python\nrows[2]\n```", **about_code}, (1, 1, 0.5)),
        ({"answer": f"- {code}:\n\n      rows[2]\n\n- {code} [1].", **about_code}, (1, 1, 1)),
    ]
    assert mismatches(score, cases) == []


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("Use `rows[2]` or ``a[`3`][4]`` [1].", [1]),
        ("Run `x = a[2]. Then b[3]` first [1].", [1]),
        ("So [1]:\r\n\r\n~~~\r\na[2]\r\n\r\nb[3]\r\n~~~\r\nDone [4].", [1, 4]),
        ("So [1]:\n\n    a[2]\n\n> ```\n> b[3]\n> ```", [1]),
        ("1. One [1]\n\n    More of it [2]\n    - Two [3]", [1, 2, 3]),
        ("A lone ` is no code [1].\n\nNor is this ` [2].", [1, 2]),
        ("So [1]:\n```\ncut short a[2]", [1]),
        ("```markdown\nIt is deep [1].\n```", [1]),
        ('```json\n{"answer": "It is deep [1]."}\n```', [1]),
        ('```json\n{"ports": [80]}\n```', []),
    ],
)
def test_code_is_no_citation(text, numbers):
    assert citations(text) == numbers


def test_a_stray_zero_is_wrong_and_a_log_that_counts_from_zero_is_right(score):
    def precisions(numbers):
        return [one[1] for one in score([{"answer": f"{f} [{n}]."} for f, n in zip(FACTS, numbers, strict=True)])]

    assert precisions([1, 2, 3, 0]) == [1, 1, 1, 0]
    assert precisions([0, 2, 3, 4]) == [0, 1, 1, 1]
    assert precisions([0, 1, 2, 3]) == [1, 1, 1, 1]


def test_citations_that_are_all_off_by_one_are_not_taken_to_count_from_zero(score):
    rows = [{"answer": f"{FACTS[n]} [{n}]."} for n in (1, 2, 3, 1, 2)]
    assert {one[1] for one in score([*rows, {"answer": f"{FACTS[3]} [0]."}])} == {0}


def test_a_lone_mark_does_not_fail_a_log_without_citations(score):
    rows = [{"answer": f"{fact}."} for fact in FACTS]
    assert [one[2] for one in score([*rows, {"answer": f"{COSTS} [1999]."}])] == [None] * 4 + [0]


WAYS = {
    "from 1": ((), lambda at: f" [{at + 1}]"),
    "from 0": ((), lambda at: f" [{at}]"),
    "by number": (("3", "1", "4", "2"), lambda at: f" [{'3142'[at]}]"),
    "by large number": (("70", "71", "72", "73"), lambda at: f" [7{at}]"),
    "by name": (tuple(FILES), lambda at: f" [{FILES[at]}]"),
    "never": (tuple(CODES), lambda at: " [v2.1]"),
}
ODD = [
    "[0]",
    "[1]",
    "[4]",
    "[5]",
    "[71]",
    "[1999]",
    "[0][0][0]",
    "[0-3]",
    "[bikes.md]",
    "[c3d4]",
    "[^0]",
    "`a[0]`",
    "```",
]


@pytest.mark.parametrize("way", WAYS)
@given(
    more=st.lists(st.integers(0, 3), max_size=3),
    wrong=st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), max_size=1),
    row=st.integers(0, 5),
    odd=st.sampled_from(ODD),
)
def test_one_odd_mark_changes_how_no_other_reply_is_read(way, more, wrong, row, odd):
    ids, mark = WAYS[way]
    pairs = [*((at, at) for at in (0, 1, 2, 3, 1, 2, *more)), *wrong]

    def read(odd):
        replies = [f"{FACTS[fact]}{mark(at)}{odd * (n == row)}." for n, (fact, at) in enumerate(pairs)]
        traces = [Trace(text=reply, retrieved=ids, passages=PASSAGES) for reply in replies]
        style = Style.of(traces)
        cited = [style.read(trace) for n, trace in enumerate(traces) if n != row]
        return style.cites, [one.texts(citations(one.text)) for one in cited]

    cites = way != "never"
    expected = [(PASSAGES[at],) * cites for n, (_, at) in enumerate(pairs) if n != row]
    assert read("") == read(f" {odd}") == (cites, expected)


@given(st.lists(st.sampled_from([*"[]()`^:#\n\r\t .1²", "    ", "```", "[^a]", "[1]", "Sources:", "bikes.md", "x y"])))
def test_any_reply_is_read_and_no_two_parts_overlap(parts):
    trace = Trace(text="".join(parts), retrieved=tuple(FILES), passages=PASSAGES)
    found = References(trace).found
    assert all(one.end <= after.start for one, after in pairwise(found))
    cited = Style.of([trace]).read(trace)
    assert set(cited.texts(citations(cited.text))) <= set(PASSAGES)


def test_passages_that_were_logged_one_to_a_line_give_no_citation_score(tmp_path):
    rows = [
        {"id": name, "question": "How much?", "answer": f"{FACTS[1]} [{number}].", "passages": passages}
        for name, number, passages in [
            ("lines", 2, ["\n".join(PASSAGES)]),
            ("listed", 2, PASSAGES),
            ("wrong", 2, PASSAGES[1:2]),
        ]
    ]
    found = evaluate(rows, "tasks=accountability", judge="rules", directory=tmp_path)
    assert [item["cite_recall"] for item in found.items] == [None, 1, 0]
    assert list(found.unscored["cite_recall"].values()) == [["lines"]]
