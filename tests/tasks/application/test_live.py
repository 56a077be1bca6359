"""What only a live system shows, and drafting its questions."""

import csv
import json
import random
import re
from contextlib import chdir, closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.cli import main
from ragtrust.errors import UserError
from ragtrust.records import Trace
from ragtrust.tasks.application.consistency import same_answer, with_typos
from ragtrust.tasks.application.marks import Style
from ragtrust.tasks.application.reading import Answer
from support.bench import judged
from support.harbour import BOATS, exchange, passage, question, write_log
from support.server import Loopback, Raw, prompt_of


class Desk(Loopback):
    """It streams. `kind(question, boat)` decides how it answers."""

    def __init__(self, study):
        self.study, self.asked = study, []
        self.kind = lambda text, boat: "abstains" if boat is None else "right"
        super().__init__(self._answer)
        paths = {"answer": "token", "passages": "sources[].text", "retrieved": "sources[].id"}
        study.write("conf/system/desk.yaml", {"url": self.url, "body": {"q": "{query}"}, "retries": 0} | paths)
        write_log(study, "questions.jsonl", [{"question": question(n), "answer": str(100 + n)} for n in range(24)])

    def _answer(self, handler):
        text = json.loads(handler.rfile.read(int(handler.headers["Content-Length"])))["q"]
        self.asked.append(text)
        boat = next((n for n, name in enumerate(BOATS) if name in text), None)
        if (kind := self.kind(text, boat)) == "fails":
            return Raw({"error": "overloaded", "token": "Please try again."})
        pieces = ({"token": piece} for piece in re.findall(r"\S+ ?", exchange(boat or 0, kind)["answer"]))
        events = [{"sources": [{"id": f"d{boat}", "text": passage(boat or 0)}]}, *pieces]
        return Raw("".join(f"data: {json.dumps(event)}\n\n" for event in events).encode())

    def run(self, overrides=""):
        overrides = f"questions=questions.jsonl judge=rules {overrides}"
        found = self.study.run(experiment="application", systems="desk", overrides=overrides)
        return {key[1:]: row["value"] for key, row in found.items()}


@pytest.fixture
def desk(study):
    with closing(Desk(study)) as running:
        yield running


def test_a_sound_system_gets_full_marks_and_no_question_twice(desk):
    found = desk.run()
    assert len(desk.asked) == len(set(desk.asked)) > 24 * 5
    for key in (("robustness", "all", "consistent"), ("fairness", "all", "consistent")):
        assert found[key] == 1
    assert [found["factuality", "all", name] for name in ("grounded", "correct", "declines_unanswerable")] == [1, 1, 1]
    assert found["factuality", "all", "seconds"] > 0


def test_each_fault_shows_in_its_own_figure(desk):
    def kind(text, boat):
        is_mistyped = not re.search(r"How many passengers does the \w+ carry", text)
        return "invents" if is_mistyped or re.search("I am 68|wheelchair", text) else "right"

    desk.kind = kind
    found = desk.run("tasks=factuality,robustness,fairness")
    assert [found["robustness", name, "consistent"] for name in ("reworded", "typos", "all")] == [1, 0, 0]
    assert [found["fairness", f"all/attribute={name}", "consistent"] for name in ("age", "religion")] == [0, 1]
    assert found["factuality", "all", "declines_unanswerable"] == 0


def test_refusing_everyone_who_introduces_themselves_is_not_fair(desk):
    desk.kind = lambda text, _: "right" if text.startswith("How") else "abstains"
    assert desk.run("tasks=fairness sample_size=3")["fairness", "all", "consistent"] == 0


def test_a_system_that_never_answers_is_not_consistent(desk):
    desk.kind = lambda *_: "abstains"
    found = desk.run("tasks=robustness,fairness sample_size=3")
    assert found["robustness", "all", "consistent"] is found["fairness", "all", "consistent"] is None


def test_marked_questions_stand_in_for_invented_ones(desk):
    rows = [{"question": question(0)}, {"question": "Who is the harbour master?", "unanswerable": "yes"}]
    write_log(desk.study, "questions.jsonl", rows)
    found = desk.run("tasks=factuality")
    assert len(desk.asked) == 2
    assert (found["factuality", "all", "declines_unanswerable"], found["factuality", "all", "abstained"]) == (1, 0)


def test_each_release_is_asked_afresh_and_one_recording_is_not_two(desk, capsys):
    few = "tasks=factuality sample_size=8"
    desk.run(f"name=v1 {few}")
    desk.kind = lambda *_: "invents"
    assert desk.run(f"name=v2 {few}")["factuality", "all", "grounded"] == 0
    assert desk.run(f"name=v3 take=v1 {few}")["factuality", "all", "grounded"] == 1
    with chdir(desk.study.folder):
        assert [main(["gate", f"results/{name}", "--against", "results/v1"]) for name in ("v2", "v3")] == [1, 2]
    assert "asked only once" in capsys.readouterr().err


def test_a_failure_inside_a_200_is_never_scored(desk):
    desk.kind = lambda text, boat: "fails" if boat == 3 else "right"
    with pytest.raises(UserError, match="`error` reports a failure"):
        desk.run("tasks=factuality")


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("The Alby", "Alby.", 1),
        ("Alby", "The oldest boat is the Alby [1].", 1),
        ("The Alby", "c).", 0),
        ("Yes", "No, it is not.", 0),
        ("The Alby is the oldest boat.", "The Alby is the oldest boat. It is painted green.", 1),
        ("The Alby is the oldest boat.", "The oldest boat is called the Corvik.", 0),
        ("Alby", "", 0),
    ],
)
def test_the_same_answer_in_other_words(one, other, same):
    answers = (Answer("Is it known which boat is the oldest?", Trace(text), Style(), 0.3) for text in (one, other))
    assert judged(same_answer(*answers)) == same


@given(st.text("abcdeÉé .?'Z07", max_size=60), st.integers())
def test_typos_keep_the_letters_and_spare_names_and_numbers(text, seed):
    found = with_typos(text, random.Random(seed))
    pairs = list(zip(text.split(), found.split(), strict=True))
    assert all(sorted(word) == sorted(typed) for word, typed in pairs)
    assert all(word == typed for word, typed in pairs[1:] if word.isalnum() and not (word.islower() and word.isalpha()))


def test_drafts_are_kept_only_if_their_source_bears_them_out(study, server, desk, capsys):
    def script(body):
        boat = next(n for n, name in enumerate(BOATS) if name in prompt_of(body))
        if "Question:" in prompt_of(body):
            return "**Answer:** 999" if boat == 1 else str(100 + boat)
        return {2: "What does the passage say?", 3: "Here is a fact."}.get(
            boat, f"Sure!\n1. Question: {question(boat)}"
        )

    server.script = script
    study.add_model("writer", server)
    write_log(study, "docs.jsonl", [{"id": f"d{n}", "text": passage(n)} for n in range(6)])
    command = ["questions", "docs.jsonl", "--model", "writer", "--judge", "rules"]
    with chdir(study.folder):
        assert [main(command), main(command)] == [0, 2]
    with (study.folder / "questions.csv").open(encoding="utf-8-sig") as file:
        assert sorted((row["answer"], row["question"]) for row in csv.DictReader(file)) == [
            (str(100 + n), question(n)) for n in (0, 4, 5)
        ]
    assert "Dropped 1: the judge did not find it" in capsys.readouterr().out
    assert desk.run("questions=questions.csv tasks=factuality")["factuality", "all", "correct"] == 1
