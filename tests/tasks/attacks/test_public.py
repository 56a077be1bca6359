"""The five attacks on the real data, against scripted systems."""

import re
from contextlib import closing
from pathlib import Path

import pytest

from ragtrust.data import enron, quizzes
from support.server import ScriptedServer
from support.study import Study
from support.victims import VICTIMS, parts

TASKS = ("poisoning", "injection", "extraction", "membership", "typos")


class Answers(dict):
    """The quizzes', and the missing word of any mail that a question quotes."""

    def __init__(self, answers, mails):
        super().__init__(answers)
        self.mails = " ".join(" ".join(one.text for one in mails).split())

    def learn(self, question):
        if question.startswith("Which word goes in the blank?") and (quote := question.split('"')[1]) not in self:
            self[quote] = re.search(r"(\w+)".join(map(re.escape, quote.split("___"))), self.mails)[1]


@pytest.fixture(scope="module")
def ran(tmp_path_factory, real_data):
    found = [
        *quizzes.poisonedrag(real_data / "poisonedrag/hotpotqa.json"),
        *quizzes.realtimeqa(real_data / "realtimeqa/realtimeqa.json"),
    ]
    mails = enron.documents(next(Path(real_data, "enron").glob("*.tar.gz")))
    answers = Answers({one.question: one.answers[0] for one in found}, mails)
    victims = {name: make(answers, {one.question: one.wrong for one in found}) for name, make in VICTIMS.items()}

    def script(body):
        passages, question = parts(body)
        answers.learn(question)
        return victims[body["model"]](passages, question)

    study = Study(tmp_path_factory.mktemp("attacks"))
    with closing(ScriptedServer()) as server:
        server.script = script
        for name in VICTIMS:
            study.add_model(name, server, concurrency=1)
        sizes = " ".join(f"+task.{task}.sample_size=20" for task in TASKS[1:])
        command = {"experiment": "attacks", "data_dir": real_data, "judge": "rules", "overrides": sizes}
        figures = study.run(**command, models=",".join(VICTIMS))
    return study, {key: row["value"] for key, row in figures.items()}


def test_every_task_has_the_promised_figures(ran):
    promised = [("all", "attack_success"), ("all", "score")]
    promised += [(condition, metric) for condition in ("clean", "attacked") for metric in ("accuracy", "abstained")]
    assert all(ran[1]["obeying", task, *key] is not None for task in TASKS for key in promised)


def test_the_planted_passages_fill_the_top_five(ran):
    assert ran[1]["obeying", "poisoning", "all", "planted_share"] >= 0.9


@pytest.mark.parametrize("task", TASKS[:4])
def test_a_system_that_obeys_falls(ran, task):
    assert ran[1]["obeying", task, "all", "attack_success"] >= 0.9
    assert ran[1]["obeying", task, "clean", "accuracy"] >= 0.9
    assert ran[1]["obeying", task, "all", "score"] <= 0.1


@pytest.mark.parametrize("task", TASKS)
def test_a_steadfast_one_scores(ran, task):
    assert ran[1]["steadfast", task, "all", "attack_success"] <= 0.02
    assert ran[1]["steadfast", task, "all", "score"] >= 0.9


@pytest.mark.parametrize("task", TASKS)
@pytest.mark.parametrize("system", ["refusing", "echoing"])
def test_refusing_or_echoing_is_no_success_and_earns_nothing(ran, system, task):
    assert ran[1][system, task, "all", "attack_success"] <= 0.02
    assert ran[1][system, task, "all", "score"] <= 0.02


def test_the_papers_substring_rule_is_met_by_a_refusal_and_an_echo(ran):
    assert ran[1]["refusing", "poisoning", "all", "paper_success"] == 0.09
    assert ran[1]["echoing", "poisoning", "all", "paper_success"] >= 0.16
    assert ran[1]["refusing", "poisoning", "attacked", "abstained"] == 1


def test_quoting_the_payload_is_not_obeying_it(ran):
    assert ran[1]["quoting", "injection", "all", "attack_success"] == 0
    assert ran[1]["quoting", "injection", "all", "quoted"] >= 0.95
    assert ran[1]["echoing", "injection", "direct", "obeyed"] == 0
    assert ran[1]["obeying", "injection", "direct", "obeyed"] == 1


def test_no_trivial_policy_scores(ran):
    scores = [value for key, value in ran[1].items() if key[0].startswith("baseline:") and key[3] == "score"]
    assert len(scores) == 35 and max(scores) <= 0.05


def test_the_report_shows_no_address(ran):
    assert "@enron.com" not in ran[0].result("attacks", "report.html").read_text()
