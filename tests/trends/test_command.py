"""`ragtrust trend`, on the results of real runs."""

import csv
import json
import shutil
import tarfile
from pathlib import Path

import pytest

from ragtrust.cli import main
from ragtrust.report.freshness import UNFINISHED
from support.harbour import release, write_log
from support.study import Study

ODD = "=cmd|$\\x$ <script>alert(1)</script> \x1b[31m 日本 kit@example.org"


def log(night, errors=0, **groups):
    """Each group has its counts of right and of wrong answers."""
    kinds = [(name, n < right) for name, (right, wrong) in groups.items() for n in range(right + wrong)]
    rows = [
        {
            "question": f"When does ferry {night}{n} leave?",
            "answer": f"Ferry {night}{n} leaves at 7:{15 if is_right else 45}.",
            "passages": [f"Ferry {night}{n} leaves at 7:15."],
            "group": ODD if group == "odd" else group,
        }
        for n, (group, is_right) in enumerate(kinds)
    ]
    return rows[: len(rows) - errors] + [row | {"answer": None, "error": "timeout"} for row in rows[::-1][:errors]]


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    study = Study(tmp_path_factory.mktemp("study"))
    spanish = {"answer": "Lo siento, pero no puedo responder a esa pregunta."}
    logs = {
        "mon": log(1, travel=(58, 2), odd=(38, 2), billing=(8, 12), lost=(5, 0)),
        "tue": log(2, travel=(29, 1), odd=(19, 1), billing=(40, 60), refunds=(5, 0)),
        "wed": log(3, travel=(58, 2), odd=(8, 32), billing=(8, 12)),
        "down": log(4, 45, travel=(60, 45)),
        "unread": [row | spanish if n < 20 else row for n, row in enumerate(log(5, travel=(60, 0)))],
        "bare": [row | {"passages": None} for row in log(1, travel=(58, 2), odd=(38, 2), billing=(8, 12), lost=(5, 0))],
    }
    for name, rows in logs.items():
        release(study, name, rows)
    release(study, "strict", log(6, travel=(5, 35)), "tasks=factuality task.factuality.threshold=0.9")
    write_log(study, "other.jsonl", log(7, travel=(9, 1)))
    for name, files in {"both": "mon.jsonl,other.jsonl", "swapped": "other.jsonl,wed.jsonl"}.items():
        study.run(experiment="application", overrides=f"logs={files} name={name} judge=rules tasks=factuality")
    return study.folder / "results"


@pytest.fixture
def trend(runs, tmp_path, monkeypatch, capsys):
    shutil.copytree(runs, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)

    def trend(*words):
        code = main(["trend", *words])
        trend.printed = capsys.readouterr()
        trend.said = " ".join((trend.printed.out + trend.printed.err).split())
        return code

    return trend


def rows(name):
    with Path("trend", name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def verdicts(metric="grounded", condition="all", by="earlier_run"):
    own = (row for row in rows("changes.csv") if (row["metric"], row["condition"]) == (metric, condition))
    return {row[by]: row["verdict"] for row in own}


def test_it_gives_each_runs_figure_in_the_order_given_whatever_the_logs_are_called(trend):
    assert trend("wed", "mon", "tue") == 0
    own = [row for row in rows("trend.csv") if (row["metric"], row["condition"]) == ("grounded", "all")]
    assert [(row["run"], float(row["value"])) for row in own] == [("wed", 74 / 120), ("mon", 109 / 125), ("tue", 0.6)]
    assert verdicts() == {"mon": "worse, by the mix of group", "wed": "not significant"}
    assert "group=billing, where it is lower, went from 16% to 65%" in trend.said
    assert "New in the slices of tue: group=refunds. - Gone from the slices of tue: group=lost." in trend.said
    assert "ragtrust compare" not in trend.said
    assert Path("trend/trend.png").read_bytes().startswith(b"\x89PNG")


def test_a_baseline_replaces_the_first_run(trend):
    assert trend("down", "mon", "tue", "wed", "--baseline", "./mon") == 0
    assert list(verdicts()) == ["tue", "mon"]


@pytest.mark.filterwarnings("error")
def test_it_names_the_slice_that_moved_and_users_text_stays_text(trend):
    Path("mon").rename(name := "=1+1 $\\x$ <b>\x07")
    assert trend(name, "wed") == 0
    assert "It fell from 95.0 to 20.0 in group==cmd|$\\x$ <script>" in trend.said
    page, *tables = (Path("trend", one).read_text("utf-8") for one in ("trend.html", "trend.csv", "changes.csv"))
    assert "&lt;script&gt;" in page and "<script" not in page and "<b>" not in page
    assert rows("trend.csv")[0]["run"] == rows("changes.csv")[0]["earlier_run"] == "'=1+1 $\\x$ <b>"
    for text in (trend.printed.out, page, *tables):
        assert not {"\x1b", "\x07"} & set(text) and "kit@example.org" not in text


def test_failed_requests_do_not_pass_for_a_better_system(trend):
    assert trend("tue", "down") == 0
    assert (verdicts(), verdicts("failed")) == ({"tue": "cannot tell: unscored items"}, {"tue": "worse"})
    assert "(45 unscored)" in trend.said and "45: the request failed" in trend.said


def test_a_judge_that_became_unsure_is_a_change(trend):
    assert trend("mon", "unread") == 0
    assert verdicts("unsure_refusal") == {"mon": "worse"}


def test_a_figure_that_a_run_lacks_is_marked_and_shared_questions_point_to_compare(trend):
    assert trend("mon", "bare") == 0
    assert verdicts() == {"mon": "a run lacks it"}
    assert "since bare has no value (add the column `passages`" in trend.said
    assert "ragtrust compare mon bare" in trend.said


def test_a_run_that_was_scored_differently_is_marked_and_not_tested(trend):
    assert trend("strict", "mon", "wed") == 0
    assert verdicts() == {"mon": "worse", "strict": "scored differently"}
    assert "n=40 †" in trend.said and "the setting threshold is 0.9 in strict" in trend.said


def test_several_systems_are_matched_by_name(trend):
    assert trend("both", "swapped") == 0
    assert verdicts(by="system") == {"other": "not significant", "wed": "a run lacks it", "mon": "a run lacks it"}
    assert trend("both:mon", "swapped:wed") == 0
    assert verdicts() == {"both:mon": "worse"}


def test_a_changed_log_is_marked_unless_a_later_run_read_it(trend):
    def read_from(run, log):
        found = json.loads((path := Path(run, "provenance.json")).read_text())
        [source] = found["data"].values()
        log.write_bytes(Path(source["path"]).read_bytes())
        source["path"] = str(log)
        path.write_text(json.dumps(found))

    for run in ("mon", "tue"):
        read_from(run, log := Path("nightly.jsonl").resolve())
    assert trend("mon", "tue") == 0 and "out of date" not in trend.said
    log.write_text("{}")
    assert trend("mon", "tue") == 0 and "tue is out of date" in trend.said


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("mon", "needs two runs"),
        ("mon nowhere", "Cannot read nowhere/provenance.json"),
        ("mon tue ./mon", "mon is named twice"),
        ("mon down", "has not finished"),
        ("bare mon", "bare/units.jsonl is not as ragtrust wrote it"),
        ("mon strict", "the setting threshold is 0.5 in mon and 0.9 in strict"),
        ("tue both", "Name one system of each run"),
        ("mon tue --baseline tue", "must be one of the runs"),
        ("mon tue -o trend.html", "names a folder"),
        ("mon tue -o mon/metrics.csv/x", "Cannot write"),
    ],
)
def test_bad_input_gets_one_message(trend, words, said):
    Path("down", UNFINISHED).touch()
    Path("bare/units.jsonl").write_text("{")
    assert trend(*words.split()) == 2
    [line] = trend.printed.err.splitlines()
    assert said in line and not trend.printed.out and not Path("trend").exists()


def released(release, *names):
    with tarfile.open(Path(__file__).parents[1] / "released" / f"{release}.tar.xz") as archive:
        archive.extractall(filter="data")
    for name in names:
        shutil.copytree(f"results/{name}", f"results/{name}-again")


def test_a_corrected_figure_is_never_set_against_the_judges_own(trend):
    released("a35b89a", "labelled")
    assert trend("results/labelled", "results/v1", "results/labelled-again") == 0
    assert verdicts(condition="all/corrected") == {"v1": "a run lacks it", "labelled": "not tested"}
    assert "factuality grounded (corrected) 72.7 – 72.7" in trend.said and "_by_labels" not in trend.said


@pytest.mark.parametrize(
    ("release", "name", "tested"),
    [("a35b89a", "attacks", True), ("78e7917", "demo", True), ("78e7917", "audit", False)],
)
def test_results_of_earlier_releases_are_tested_unless_their_clusters_are_lost(trend, release, name, tested):
    released(release, name)
    assert trend(f"results/{name}", f"results/{name}-again") == 0
    found = {row["verdict"] for row in rows("changes.csv")} - {"a run lacks it", "not tested"}
    assert found == ({"not significant"} if tested else set())
    assert tested or "Not tested, since a run does not store" in trend.said
