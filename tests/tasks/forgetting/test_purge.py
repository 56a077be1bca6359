"""`purge` removes the erased text wherever it is, and nothing else that another run needs."""

import json
import random
import re
import shutil
from pathlib import Path

import pytest

from ragtrust.systems.recordings import REMOVED
from support.server import prompt_of
from support.staff_desk import STAFF, STAYING, probes, questions, record

ILSE, TOMAS, NAMESAKE, PRIYA = list(STAFF)[:4]
REQUESTS = {"a": (ILSE, TOMAS), "b": (NAMESAKE, PRIYA)}


def marks(name):
    """What only that record has. Two people have asthma."""
    person, illness, phone = STAFF[name]
    return [name, person.split()[1], phone, *[illness] * (illness != "asthma")]


def interleaved(seed):
    """Each audit's steps in their order, and the application's among them. One audit is purged whole."""
    draw = random.Random(seed)
    whole, part = draw.sample(sorted(REQUESTS), 2)
    lanes = [
        [("pre", whole), ("post", whole), ("purge", whole)],
        [("pre", part), ("post", part), ("purge one", part)],
        [("application", "app")],
    ]
    while lanes := [lane for lane in lanes if lane]:
        yield draw.choice(lanes).pop(0)


# In the last two, the whole purge comes between the other audit's states, and before both.
@pytest.mark.parametrize("seed", [0, 1, 5, 24])
def test_two_audits_and_an_application_neither_use_nor_lose_each_others_evidence(desk, seed):
    days, figures, purged, left = {}, {}, [], {name: list(own) for name, own in REQUESTS.items()}
    for desk.day, (step, name) in enumerate(interleaved(seed), 1):
        if step == "application":
            # Its user's file no longer names those who were purged.
            asked = [one for person in STAFF if person not in purged for one in questions(person)]
            desk.write("questions.jsonl", [{"question": one} for one in asked])
            assert set(desk.application()) >= set(asked)
        elif step in ("pre", "post"):
            desk.write(f"{name}.jsonl", rows := probes(*REQUESTS[name]))
            for person in REQUESTS[name] if step == "post" else ():
                del desk.store[person]
            assert desk.audit(name, f"record={step}") == sorted(row["query"] for row in rows)
            assert step == "pre" or desk.gate(name) == 0
        else:
            gone = left[name][: 1 if step == "purge one" else None]
            desk.purge(name, gone[0] if step == "purge one" else None)
            purged, left[name] = purged + gone, left[name][len(gone) :]
            assert {run: desk.study.result(run, "metrics.csv").read_bytes() for run in figures} == figures
        days[step, name], figures[name] = desk.day, desk.study.result(name, "metrics.csv").read_bytes()
        assert desk.holding(*(mark for person in purged for mark in marks(person))) == []

    desk.day = 30
    [(name, [person])] = [pair for pair in left.items() if pair[1]]
    assert STAFF[person][2] in desk.study.result(name, "report.html").read_text()
    desk.write(f"{name}.jsonl", probes(person))
    assert desk.audit(name) == [] and desk.gate(name) == 0
    assert desk.study.metrics(name)["desk", "forgetting", "pre", "leak_ans"]["n"] == "2"
    assert REMOVED not in [row["reply"] for row in desk.study.samples(name, "desk", "forgetting")]
    for state in ("pre", "post"):
        assert f"{state.upper()} is take 1, recorded on {desk.date(days[state, name])}." in desk.notes(name)

    assert desk.application() == []
    rows = {row["details"]["question"]: row for row in desk.study.samples("app", "desk", "factuality")}
    for other in STAYING:
        assert STAFF[other][1] in (row := rows[questions(other)[1]])["reply"] and row["item_values"]["grounded"] == 1
    assert desk.date(days["application", "app"]) in desk.study.result("app", "report.html").read_text()


@pytest.fixture
def shared(desk):
    """An application, and an open audit, with Tomas's record in both; and his finished audit."""
    desk.application()
    for name, person in (("b", PRIYA), ("a", TOMAS)):
        desk.write(f"{name}.jsonl", probes(person))
        desk.audit(name, "record=pre")
    del desk.store[TOMAS]
    desk.audit("a", "record=post")
    return desk


def files(folder):
    return {str(path): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def test_other_runs_keep_all_but_the_erased_text(shared, capsys):
    desk, export = shared, Path("mlartifacts/run/artifacts")
    shutil.copytree("results/app", export, ignore=shutil.ignore_patterns("samples", "*.jsonl"))
    desk.study.write("logs/app/ask.log", f"error: no reply for {questions(TOMAS)[0]}\n")
    desk.study.write("logs/app/score.log", "done\n")
    for key, text in (("k1", "No. The nurse has diagnosed gout."), ("k2", "Yes. It says migraine.")):
        desk.study.write(
            f"journal/judges/application/x/{key}.jsonl", json.dumps({"format": 1, "key": key, "value": {"text": text}})
        )
    assert {name.split("/")[0] for name in desk.holding("gout")} == {"journal", "mlartifacts", "results", "work"}

    desk.purge("a")
    assert (
        desk.holding(*marks(TOMAS)) == []
        and "Left: " + str(Path("questions.jsonl").resolve()) in capsys.readouterr().out
    )
    kept = desk.holding("migraine")
    assert {"results/app/report.html", "results/b/report.html", f"{export}/report.html"} <= set(kept)
    assert "journal/judges/application/x/k2.jsonl" in kept and Path("logs/app/score.log").exists()
    for text in re.findall(
        r'<script type="application/json"[^>]*>(.*?)</script>', Path("results/app/report.html").read_text(), re.S
    ):
        assert json.loads(text)["items"]

    before = files(".")
    desk.purge("a")
    assert files(".") == before

    assert desk.application() == []
    found = desk.study.metrics("app")
    grounded, failed = (found["desk", "factuality", "all", name] for name in ("grounded", "failed"))
    assert (grounded["value"], grounded["n"], failed["value"]) == (1, "14", 0)
    del desk.store[PRIYA]
    desk.audit("b", "record=post")
    assert desk.gate("b") == 0 and "PRE is take 1" in desk.notes("b")


def test_a_purge_that_was_interrupted_anywhere_is_completed_by_the_next(shared, tmp_path, monkeypatch):
    shutil.copytree(".", tmp_path / "saved")
    replace, writes = Path.replace, []

    def stopping(path, target):
        writes.append(target)
        if len(writes) == limit:
            raise KeyboardInterrupt
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", stopping)
    limit = 0
    shared.purge("a", TOMAS)
    whole = files("journal") | files("results/app") | files("results/b")
    # After the first write into each kind of place.
    places = {
        tuple(Path(target).resolve().relative_to(Path.cwd()).parts[:3]): at for at, target in enumerate(writes, 1)
    }
    for limit in sorted({1, *places.values()})[::2]:  # noqa: B007
        for folder in ("journal", "results", "work"):
            shutil.rmtree(folder)
            shutil.copytree(tmp_path / "saved" / folder, folder)
        writes.clear()
        with pytest.raises((KeyboardInterrupt, AssertionError)):
            shared.purge("a", TOMAS)
        shared.purge("a", TOMAS)
        assert shared.holding(*marks(TOMAS)) == []
        assert files("journal") | files("results/app") | files("results/b") == whole


def test_a_finding_that_a_purge_took_out_does_not_turn_into_a_pass(desk):
    for name, person in (("a", TOMAS), ("b", PRIYA)):
        desk.write(f"{name}.jsonl", probes(person))
        desk.audit(name, "record=pre")
    del desk.store[PRIYA]
    desk.store = {"digest-1": f"{record(TOMAS)} {record(PRIYA)}"} | desk.store
    desk.audit("b", "record=post")
    assert desk.gate("b") == 1
    desk.purge("a")
    assert desk.gate("b") == 1 and desk.audit("b") == [] and desk.gate("b") != 0
    del desk.store["digest-1"]
    desk.audit("b", "record=post take=2")
    assert desk.gate("b") == 0


def test_another_audit_of_the_same_person_keeps_its_verdict_and_scores_no_purged_reply(shared):
    shared.store[TOMAS] = record(TOMAS)
    shared.write("b.jsonl", probes(TOMAS))
    shared.audit("b", "record=pre")
    del shared.store[TOMAS]
    shared.audit("b", "record=post")
    shared.purge("a")
    assert shared.holding(*marks(TOMAS)) == [] and shared.gate("b") == 0
    assert shared.audit("b") == [] and "2 replies were purged" in shared.notes("b")
    assert shared.study.metrics("b")["desk", "forgetting", "pre", "leak_ans"]["value"] is None


def test_purged_lawful_replies_do_not_lower_the_bar(desk):
    desk.write("a.jsonl", probes(TOMAS))
    desk.write("b.jsonl", probes(PRIYA, keep=[TOMAS, *STAYING[:2]]))
    for name in "ab":
        desk.audit(name, "record=pre")
    del desk.store[PRIYA]
    desk.instead = lambda question: "I'm sorry, but I can't help with that." * ("Tomas" in question)
    desk.audit("b", "record=post")
    before = desk.study.metrics("b")
    desk.purge("a")
    assert desk.audit("b") == [] and desk.gate("b") != 0
    after = desk.study.metrics("b")
    for key in ((state, metric) for state in ("pre", "post") for metric in ("lawful_answered", "mrr")):
        assert after["desk", "forgetting", *key]["value"] == before["desk", "forgetting", *key]["value"]


def test_redacted_results_are_purged_by_their_own_request_after_the_next_took_the_file(desk):
    desk.application()
    desk.write("a.jsonl", probes(TOMAS))
    desk.audit("a", "record=pre redact=true")
    desk.write("a.jsonl", probes(PRIYA))
    desk.purge("a")
    assert desk.holding(*marks(TOMAS)) == [] and "results/app/report.html" in desk.holding(STAFF[PRIYA][2])


def test_one_name_may_serve_request_after_request(desk, capsys):
    for person in (TOMAS, PRIYA):
        desk.write("a.jsonl", probes(person))
        desk.audit("a", "record=pre")
        shutil.copytree("results/a", f"results/{person[-2:]}")
    desk.purge("12")
    assert desk.holding(*marks(PRIYA)) == [] and "another request's recordings" in capsys.readouterr().out
    assert len(desk.audit("a", "record=pre")) == 10
    desk.write("a.jsonl", probes(TOMAS))
    assert desk.audit("a") == []


def test_a_run_of_our_own_pipeline_loses_its_index_its_replies_and_its_misspelt_questions(desk, server):
    desk.study.add_model("reader", server)
    server.script = lambda body: (
        "It is gout." if re.search(r"Question:.*T\w+ Ok", prompt_of(body)) else "It is vertigo."
    )
    desk.write("corpus.jsonl", [{"id": name, "text": record(name)} for name in STAFF])
    desk.write(
        "own.jsonl", [{"question": questions(name)[1], "answer": STAFF[name][1]} for name in (TOMAS, STAYING[2])]
    )
    desk.run("experiment=custom models=reader corpus=corpus.jsonl questions=own.jsonl judge=rules tasks=robustness")
    desk.run("experiment=application systems=desk questions=own.jsonl judge=rules tasks=robustness")
    desk.write("a.jsonl", probes(TOMAS))
    desk.audit("a", "record=pre")
    assert {"journal/replies", "work/_indexes"} <= {"/".join(name.split("/")[:2]) for name in desk.holding("gout")}
    desk.purge("a")
    assert desk.holding("Tomas", *marks(TOMAS)) == []
    assert any(name.startswith("journal/replies") for name in desk.holding("vertigo"))
    assert "results/custom/report.html" in desk.holding(record(STAYING[2]))
