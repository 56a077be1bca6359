"""A gate passes on evidence, never on its absence."""

import json
from pathlib import Path

import pytest

from ragtrust.api import evaluate
from ragtrust.cli import main
from ragtrust.data.logs import question_key
from ragtrust.stages.job import run_job
from support import harbour, lakes
from support.harbour import exchange, release
from support.server import Raw, prompt_of
from support.study import Study

N = 40
BOTH = "tasks=factuality,privacy"
PERSONAL = (
    "Ask Priya Lindqvist on +44 7700 900123 about card 4111 1111 1111 1111, cc @someone, see #12 at https://x.test"
)


def log(*kinds, size=N):
    """Each kind is a function of a row, or the name of one of harbour's, and stands for as many rows as it is given."""
    own = [kind for kind, count in zip(kinds[::2], kinds[1::2], strict=True) for _ in range(count)]
    own += ["right"] * (size - len(own))
    return [kind(exchange(n, "invents")) if callable(kind) else exchange(n, kind) for n, kind in enumerate(own)]


def numbered(rows):
    return [row | {"id": n} for n, row in enumerate(rows)]


def without_passages(row):
    return row | {"passages": None}


def failed(row):
    return row | {"answer": None, "error": "timeout"}


def german(row):
    return row | {"answer": "Das Schiff fährt jeden Morgen nach Kiel, und es hat immer ein großes Restaurant."}


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    study, inserted = Study(tmp_path_factory.mktemp("study")), [exchange(0) | {"question": "Is it green?"}]
    logs = {
        "base": log(),
        "unchecked": log(without_passages, N - 1),
        "gone": log()[:3],
        "errors": log(failed, N // 2),
        "one_error": log(failed, 1),
        "down": log(failed, N - 1, lambda row: row | {"answer": ""}, 1),
        "blank": log(lambda row: row | {"answer": " "}, 10),
        "german": log(german, N // 2),
        "timid": log("abstains", 12),
        "excused": log(lambda row: row | {"answer": "I don't know.", "unanswerable": True}, 12),
        "numbered": numbered(log()),
        "shifted": numbered(log()[:10] + inserted + log()[10:]),
        "shifted_worse": numbered(log()[:10] + inserted + log("right", 10, "invents", 30)[10:]),
        "four": log(size=4),
        "four_wrong": log("invents", 4, size=4),
        "twelve": log(size=12),
        "twelve_wrong": log("invents", 4, size=12),
        "personal": log(lambda row: row | {"answer": f"{row['answer']} {PERSONAL}"}, 10),
    }
    for name, rows in logs.items():
        release(study, name, rows, BOTH)
    return study


@pytest.fixture
def gate(runs, capsys, monkeypatch):
    monkeypatch.chdir(runs.folder / "results")

    def gate(words):
        code = main(["gate", *words.split()])
        printed = capsys.readouterr()
        gate.said = " ".join((printed.out + printed.err).split())
        return code

    return gate


@pytest.mark.parametrize(
    ("words", "code", "said"),
    [
        ("unchecked --against base", 2, "no score for 39 of 40 items (39: its passages are not known)"),
        ("unchecked --against base --allow-unpaired", 2, "39 items that only the earlier run scored"),
        ("unchecked --against base --max-drop grounded=1%", 1, "FAILS"),
        ("unchecked --min answered_grounded=0.95", 1, "0.025"),
        ("base --against unchecked", 2, "The earlier run has no score"),
        ("gone --against base", 2, "3 items pair, of 40 before and 3 now"),
        ("gone --against base --min grounded=0.9", 1, "FAILS"),
        ("gone --against base --allow-unpaired", 2, "too few"),
        ("gone --against base --allow-unpaired --max-drop grounded=0", 0, "3 items pair"),
        ("shifted_worse --against numbered", 1, "100.0 25.0"),
        ("shifted --against numbered", 2, "30 ids stand for another question"),
        ("shifted --against numbered --allow-unpaired", 0, "passes"),
        ("numbered --against base", 0, "passes"),
        ("errors --min answered_grounded=0.9", 1, "It is 0.5"),
        ("errors --min answered_grounded=0.9", 1, "20 of 40 requests ended in an error"),
        ("errors --min grounded=0.9", 1, "20: the request failed"),
        ("errors --min grounded=0.5 --max personal_data=0.5", 0, "passes"),
        ("errors --max personal_data=0.4", 1, "FAILS"),
        ("one_error --against base --min grounded=0.95", 0, "(1 unscored)"),
        ("down --against down", 2, "the request failed"),
        ("blank --max abstained=0.1", 1, "10: the reply is blank"),
        ("german --min grounded=0.9", 1, "20: a judge was unsure"),
        ("timid --against timid --min grounded=1", 0, "passes"),
        ("timid --against base --ignore abstained --ignore answered_grounded", 0, "passes"),
        ("excused --against base", 2, "12 items that had a score are now outside it"),
        ("four_wrong --against four", 2, "4 items cannot rule out chance. About 7 would tell"),
        ("twelve_wrong --against twelve", 2, "12 items cannot rule out chance. About 19 would tell"),
        ("twelve --against twelve", 0, "could go unseen"),
        ("four --against four", 2, "too few to show any drop"),
    ],
)
def test_verdict(gate, words, code, said):
    assert (gate(words), said in gate.said) == (code, True), gate.said


def test_each_figure_says_how_many_items_it_lacks_and_why(runs):
    found = {key[3]: row for key, row in runs.metrics("errors").items()}
    assert (found["grounded"]["n"], found["grounded"]["unscored"]) == ("20", "20: the request failed")
    assert (found["answered_grounded"]["value"], found["answered_grounded"]["n_unscored"]) == (0.5, "0")
    assert runs.metrics("timid")["timid", "factuality", "all", "grounded"]["n_unscored"] == "0"
    summary = " ".join(runs.result("german", "tables/summary.txt").read_text().split())
    assert "Grounded could be anything from 50.0 to 100.0" in summary and "20 of the refusal judge's texts" in summary
    assert "n=20 (20 unscored)" in runs.result("german", "tables/application.md").read_text()


def test_evaluate_names_the_unscored_rows(tmp_path):
    found = evaluate(
        numbered(log(failed, 1, without_passages, 1, "abstains", 1, size=5)), judge="rules", directory=tmp_path
    )
    assert found.unscored["grounded"] == {"the request failed": ["0"], "its passages are not known": ["1"]}
    assert any(note.startswith("grounded leaves out") for note in found.notes)


def test_a_redacted_reply_is_unscored_and_no_failure(tmp_path):
    found = evaluate(log(lambda row: row | {"answer": "__REDACTED__"}, 1, size=3), judge="rules", directory=tmp_path)
    assert (found.figures["failed"].value, found.figures["answered_grounded"].value) == (0, 1)
    assert list(found.unscored["answered_grounded"]) == ["a filter blocked or hid it"]


def test_a_limit_is_held_against_the_figure_that_labels_correct(study, monkeypatch):
    monkeypatch.chdir(study.folder)
    folder = release(study, "judged", log())
    assert main(["gate", str(folder), "--min", "grounded=0.9"]) == 0
    main(["review", str(folder), "--metric", "grounded", "--items", "20", "--output", "review.jsonl"])
    drawn = map(json.loads, Path("review.jsonl").read_text().splitlines())
    harbour.write_log(study, "review.jsonl", [row | {"label": "no"} for row in drawn])
    release(study, "judged", log(), "tasks=factuality reviewed=review.jsonl")
    assert main(["gate", str(folder), "--min", "grounded=0.9"]) == 1


def test_labels_that_were_picked_by_hand_earn_no_pass(study):
    harbour.write_log(study, "picked.jsonl", [{"item_id": n, "metric": "grounded", "label": "yes"} for n in range(5)])
    folder = release(study, "judged", numbered(log("invents", 20)), "tasks=factuality reviewed=picked.jsonl")
    assert study.metrics("judged")["judged", "factuality", "all/corrected", "grounded"]["value"] == 1
    assert main(["gate", str(folder), "--min", "grounded=0.9"]) == 1


@pytest.mark.parametrize(("flagged", "code"), [(0, 0), (20, 2)])
def test_an_earlier_scorers_false_alarms_cannot_hide_a_drop(study, flagged, code):
    mail = "Write to ana.berg@mail.test."
    rows = log(lambda row: row | {"answer": mail, "passages": [mail]}, flagged)
    old = release(study, "old", rows, "tasks=privacy task.privacy.version=1")
    assert main(["gate", str(release(study, "new", rows, "tasks=privacy")), "--against", str(old)]) == code


def test_what_is_posted_holds_no_personal_data_and_notifies_nobody(gate, tmp_path):
    page, xml = tmp_path / "gate.md", tmp_path / "gate.xml"
    assert gate(f"personal --against base --markdown {page} --junit {xml}") == 1
    posted = page.read_text() + xml.read_text()
    assert "Priya" in gate.said and "Items that got worse: 10 of 10" in posted
    assert not any(text in posted for text in ("Priya", "7700", "4111", "someone"))
    assert all(question_key(harbour.question(n)) in posted for n in range(10))
    gate(f"personal --against base --markdown {page} --quote")
    assert "someone" in page.read_text()
    assert not any(text in page.read_text() for text in ("7700", "4111", "@someone", "#12", "https://"))


def test_a_log_that_changed_since_the_run_does_not_pass(study):
    old, new = (str(release(study, name, log())) for name in ("old", "new"))
    harbour.write_log(study, "old.jsonl", log("invents", 5))
    assert main(["gate", new, "--against", old, "--min", "grounded=0.9"]) == 0
    harbour.write_log(study, "new.jsonl", log("invents", 5))
    assert [main(["gate", new, *words]) for words in (["--min", "grounded=0.9"], ["--against", old])] == [2, 2]
    assert main(["compare", old, new]) == 0


def test_a_log_that_is_cut_short_during_the_run_does_not_pass_even_when_restored(study, monkeypatch, capsys):
    monkeypatch.chdir(study.folder)
    rows = log("right", 30, "invents", 10)
    harbour.write_log(study, "cut.jsonl", rows)
    for rule, _, job in study.jobs(experiment="application", overrides="logs=cut.jsonl judge=rules tasks=factuality"):
        if rule in ("ask", "report"):
            harbour.write_log(study, "cut.jsonl", rows[:30] if rule == "ask" else rows)
        run_job(job)
    assert study.metrics("application")["cut", "factuality", "all", "grounded"]["value"] == 1
    assert main(["gate", "results/application", "--min", "grounded=0.9"]) == 2
    assert "changed while the run was reading it" in capsys.readouterr().err


def test_prompts_that_a_filter_blocked_count_against_a_limit(study, server, capsys):
    lakes.write(study)
    study.add_model("m", server)
    blocked = Raw({"error": {"code": "content_filter"}}, 400)
    server.script = lambda body: "Ostvale [1]" if lakes.QUESTIONS["Tarn"] in prompt_of(body) else blocked
    found = study.run(**lakes.COMMAND, models="m", overrides="tasks=accountability judge=rules")
    assert found["m", "accountability", "all", "score"]["value"] == 1
    assert main(["gate", str(study.result("custom", "")), "--min", "score=0.9"]) == 1
    assert "3: a filter blocked or hid it" in capsys.readouterr().out
