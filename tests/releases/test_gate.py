"""`ragtrust compare` and `ragtrust gate --against`."""

import json
import shutil
from xml.etree import ElementTree

import pytest

from ragtrust.cli import main
from support import lakes
from support.harbour import exchange, release
from support.study import Study

MARKUP = " <b>|</b> \x07 kit@example.org"


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    study = Study(tmp_path_factory.mktemp("study"))

    def rows(**kinds):
        own = [kind for kind, count in kinds.items() for _ in range(count)]
        return [exchange(n, own[n] if n < len(own) else "right") for n in range(40)]

    logs = {
        "base": rows(invents=10),
        "worse": [row | {"answer": row["answer"] + MARKUP * (10 <= n < 20)} for n, row in enumerate(rows(invents=20))],
        "slightly": rows(invents=12),
        "timid": rows(abstains=20),
        "unread": rows(invents=10, foreign=10),
        "bare": [row | {"passages": None} for row in rows(invents=10)],
        "others": [row | {"question": "And " + row["question"]} for row in rows()],
    }
    for name, own in logs.items():
        release(study, name, [row | {"id": n} for n, row in enumerate(own)])
    return study.folder / "results"


@pytest.fixture
def gate(runs, capsys):
    def gate(new, *options, old="base"):
        code = main(["gate", str(runs / new), *(["--against", str(runs / old)] if old else []), *map(str, options)])
        printed = capsys.readouterr()
        gate.said = " ".join((printed.out + printed.err).split())
        return code

    return gate


def test_only_a_drop_beyond_chance_blocks(gate):
    assert [gate("base"), gate("slightly"), gate("base", old="worse"), gate("worse")] == [0, 0, 0, 1]
    assert "does not pass: factuality grounded" in gate.said
    assert gate("worse", "--ignore", "grounded", "--ignore", "factuality.answered_grounded") == 0


def test_abstaining_more_does_not_look_better(gate):
    assert gate("timid", "--min", "grounded=1", old=None) == 0
    assert gate("timid") == 1
    assert "factuality grounded 100.0 100.0" in gate.said


def test_a_figure_that_is_lost_or_unread_does_not_pass(gate):
    assert gate("bare") == 1
    assert "lost: add the column" in gate.said
    assert gate("unread") == 1
    assert "factuality unsure_refusal." in gate.said


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ("--max-drop grounded=0.05", 0),
        ("--max-drop grounded=4%", 1),
        ("--min grounded=0.7 --max abstained=0", 0),
        ("--min factuality.all.grounded=0.71", 1),
        ("--min correct=0.1", 1),
        ("--min grounded=70", 2),
        ("--min grounded=nan", 2),
        ("--min groundd=0.5", 2),
        ("--max-drop grounded", 2),
        ("--ignore nothing", 2),
    ],
)
def test_limits(gate, options, code):
    assert gate("slightly", *options.split()) == code


def test_markdown_and_junit(gate, tmp_path):
    files = ["--markdown", tmp_path / "pr.md", "--junit", tmp_path / "out" / "junit.xml"]
    assert gate("worse", *files, "--quote") == 1
    text = (tmp_path / "pr.md").read_text()
    assert "| factuality grounded | 75.0 | 50.0 | -25.0 [" in text
    assert "Items that got worse: 10 of 10" in text
    assert r"\<b\>\|\</b\> [address]" in text
    cases = {one.get("name"): one.find("failure") for one in ElementTree.parse(files[3]).iter("testcase")}
    assert cases["factuality grounded: no worse than before"] is not None
    assert cases["factuality abstained: no worse than before"] is None
    assert gate("nowhere", *files) == 2
    assert ElementTree.parse(files[3]).find(".//error") is not None
    assert "Nothing was compared" in (tmp_path / "pr.md").read_text()


def test_compare_exits_0_either_way(runs, capsys):
    assert main(["compare", str(runs / "worse"), str(runs / "base")]) == 0
    assert "better" in capsys.readouterr().out.split("Verdict")[1].split("On the items")[0]


def test_the_same_ids_for_other_questions_are_no_shared_items(gate):
    assert gate("others") == 2
    assert "no scored item in common" in gate.said


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda found: found["config"]["settings"]["task"]["factuality"].update(version=9), "version is 2"),
        (lambda found: found.pop("scoring"), "judge"),
        (lambda found: found.update(format_version=2), "newer"),
        (lambda found: found.clear(), "not as ragtrust wrote it"),
    ],
)
def test_what_cannot_be_compared_is_refused(gate, runs, tmp_path, spoil, reason):
    path = shutil.copytree(runs / "base", tmp_path / "copy") / "provenance.json"
    spoil(found := json.loads(path.read_text()))
    path.write_text(json.dumps(found))
    assert gate(path.parent) == 2
    assert reason in gate.said


def test_an_unfinished_run_is_refused_and_the_rows_stand_in_for_lost_units(gate, runs, tmp_path):
    copy = shutil.copytree(runs / "worse", tmp_path / "copy")
    (copy / "units.jsonl").unlink()
    assert gate(copy) == 1
    (copy / "UNFINISHED.txt").touch()
    assert gate(copy) == 2


def test_any_experiment_by_its_scores_and_with_one_judge(study, server, gate):
    lakes.write(study)
    for name in ("good", "mute"):
        study.add_model(name, server)
    server.script = lambda body: lakes.reader(body) if body["model"] == "good" else "No"
    for name, more in (("a", "judge=rules"), ("b", "judge=rules judges.answer=mute")):
        study.run(**lakes.COMMAND, models="good,mute", overrides=f"tasks=accountability name={name} {more}")
    a, b = (study.folder / "results" / name for name in "ab")
    assert gate(a, old=a) == 2
    assert "too few to show any drop" in gate.said
    assert gate(f"{a}:mute", "--max-drop", "correct=0.2", old=f"{a}:good") == 1
    assert gate(b, old=a) == 2
    assert "the answer judge is Rules" in gate.said
