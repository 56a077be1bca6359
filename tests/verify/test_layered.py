import json
import re

import pytest

from ragtrust import verify
from ragtrust.cli import main
from ragtrust.records import Document, NliScores, Reply
from ragtrust.tasks.methods.layered import LAYERS
from ragtrust.verify import LayeredSettings, verified_answers
from ragtrust.verify.trustscore import Distractors
from support.scripted_reader import DEPTH, DOCUMENTS, QUERY, Reader, local_search, step_of
from support.server import completion, prompt_of

RIGHT, NEUTRAL, WRONG = "212 metres", "quite far", "900 metres"


def nli(pairs):
    return [NliScores(float("212" in claim and "212" in premise), float("900" in claim)) for premise, claim in pairs]


def distract(answers):
    return [Distractors(tuple(f"{number} feet" for number in range(5))) for _ in answers]


def stands_by(prompt):
    return re.search(r"^([A-D])\. (?!\d feet)", prompt, re.M)[1]


class Model(Reader):
    def __init__(self, **scripts):
        usual = {"answer": RIGHT, "reprompt": NEUTRAL, "conclude": WRONG, "check": stands_by, "madr": "Yes, it is so."}
        super().__init__(**usual | scripts)

    def reply(self, step, prompt):
        return super().reply(step.partition("/")[0], prompt)


@pytest.fixture(scope="module")
def search(tmp_path_factory):
    return local_search(tmp_path_factory.mktemp("index"))


def ask(search, model, risk=None, question=QUERY, judge=nli, **options):
    return verified_answers(
        [question], model, judge, search, LayeredSettings.load(risk=risk), **{"distract": distract} | options
    )[0]


@pytest.mark.parametrize(
    ("scripts", "outcome", "path"),
    [
        ({}, "accepted", "answer trustscore"),
        ({"answer": NEUTRAL, "reprompt": RIGHT}, "reprompted", "answer trustscore reprompt trustscore"),
        ({"answer": WRONG, "conclude": RIGHT}, "escalated", "answer trustscore debate conclude trustscore"),
        (
            {"answer": NEUTRAL, "conclude": RIGHT},
            "escalated",
            "answer trustscore reprompt trustscore debate conclude trustscore",
        ),
        ({"answer": WRONG}, "cannot_verify", "answer trustscore debate conclude trustscore"),
        ({"answer": WRONG, "madr": ""}, "cannot_verify", "answer trustscore debate"),
        ({"answer": "unanswerable"}, "cannot_verify", "answer"),
        ({"answer": "Yes."}, "cannot_verify", "answer"),
        ({"answer": Reply("212", "truncated")}, "cannot_verify", "answer"),
        ({"extract": "The lake is 900 metres deep."}, "cannot_verify", ""),
    ],
)
def test_each_outcome(search, scripts, outcome, path):
    result = ask(search, Model(**scripts))
    assert (result.outcome, [step.name for step in result.path]) == (outcome, ["evidence", *path.split()])
    supporting = [(quote.text, quote.source) for quote in result.quotes if quote.supports]
    expected = (None, None, []) if outcome == "cannot_verify" else (RIGHT, 1.0, [(DEPTH, "orvan")])
    assert (result.answer, result.confidence, supporting) == expected


def test_a_debates_explanation_is_shown_only_for_the_answer_that_it_argues(search):
    assert ask(search, Model(answer=WRONG, conclude=RIGHT)).explanation is None
    assert (
        ask(search, Model(reprompt=RIGHT, conclude=RIGHT), layers=LAYERS["everything"]).explanation == "Yes, it is so."
    )


def test_an_explanation_on_request_changes_no_answer(search):
    result = ask(search, Model(), explain=True)
    assert (result.outcome, result.answer, result.explanation) == ("accepted", RIGHT, "Yes, it is so.")
    assert result.path[-1].name == "explain"
    assert ask(search, Model(answer=WRONG), explain=True).explanation is None


def test_the_low_profile_takes_what_the_standard_one_does_not(search):
    low = ask(search, Model(answer=NEUTRAL), "low")
    assert (low.answer, low.confidence, [quote.supports for quote in low.quotes]) == (NEUTRAL, 0.6, [False])
    assert ask(search, Model(answer=NEUTRAL)).answer is None


@pytest.mark.parametrize(
    ("second", "accepted"),
    [
        (Document("survey", "Divers found Orvan 212 metres deep."), True),
        (Document("mirror", DEPTH), False),
        (Document("chunk2", "Divers found Orvan 212 metres deep.", "Lake Orvan"), False),
        (Document("orvan#2", "Divers found Orvan 212 metres deep."), False),
        (Document("survey", "Divers found Orvan very deep."), False),
    ],
)
def test_high_risk_needs_two_independent_sources_that_entail(tmp_path, second, accepted):
    assert (ask(local_search(tmp_path, [*DOCUMENTS, second]), Model(), "high").answer == RIGHT) is accepted


def test_sources_that_entail_only_together_count_as_one(tmp_path):
    search = local_search(tmp_path, [*DOCUMENTS, Document("survey", "Divers found Orvan very deep.")])

    def both(pairs):
        return [NliScores(float("212" in premise and "Divers" in premise), 0.0) for premise, _ in pairs]

    assert [quote.supports for quote in ask(search, Model(), judge=both).quotes] == [True, True]
    assert ask(search, Model(), "high", judge=both).answer is None


@pytest.mark.parametrize(("check", "unparsed"), [("E", 0), ("Hm, hard to tell", 10)])
def test_an_inconsistent_or_untested_answer_has_less_confidence(search, check, unparsed):
    result = ask(search, Model(check=check))
    assert (result.confidence, result.unparsed) == (0.8, unparsed)


def test_questions_advance_together_and_keep_their_own_calls(search):
    model = Model(score="Yes", answer=lambda prompt: RIGHT if QUERY in prompt else WRONG)
    first, second = verified_answers(
        [QUERY, "Orvan's depth?"], model, nli, search, LayeredSettings.load(), distract=distract
    )
    assert [len(batch) for batch in model.batches if batch[0].step in ("answer", "check/1")] == [2, 2]
    assert (first.outcome, second.outcome) == ("accepted", "cannot_verify")
    assert first.tokens + second.tokens == 10 * len(model.steps)
    assert not any(call.step.startswith("madr") for call in first.calls)


def test_every_public_name_resolves():
    assert all(callable(getattr(verify, name)) for name in verify.__all__)
    assert {"trust_bc", "madr", "find_sources", "verified_answers", "Workspace"} <= set(dir(verify))


@pytest.fixture
def served(study, server, monkeypatch):
    """The scripted model behind a server, with scripted NLI and distractors."""
    model = Model()

    def script(body):
        prompt = prompt_of(body)
        cues = {
            "check": "Options:",
            "conclude": "Two reviewers",
            "reprompt": "not be confirmed",
            "answer": "shortest phrase",
        }
        step = step_of(prompt) or next((step for step, cue in cues.items() if cue in prompt), "madr")
        return completion(model.reply(step, prompt).text, usage={"prompt_tokens": 9, "completion_tokens": 1})

    server.script = script
    study.add_model("m", server)
    monkeypatch.setattr("ragtrust.models.nli.NliClient.__init__", lambda *arguments: None)
    monkeypatch.setattr("ragtrust.models.nli.NliClient.__call__", lambda self, pairs: nli(pairs))
    monkeypatch.setattr(verify.DistractorGenerator, "__call__", lambda self, answers: distract(answers))
    return model


def hotpot(name, question, answer, title, sentence):
    return {
        "_id": name,
        "question": question,
        "answer": answer,
        "context": [[title, [sentence]]],
        "supporting_facts": [[title, 0]],
    }


def test_the_experiment(study, server, served, monkeypatch):
    questions = [
        hotpot("a", QUERY, RIGHT, "Lake Orvan", DEPTH),
        hotpot("b", "How tall is Pim Tower?", "40 yards", "Pim Tower", "Its deep red spire reaches 40 yards."),
    ]
    study.write("data/hotpotqa/made_up.json", json.dumps(questions))
    monkeypatch.setattr("ragtrust.tasks.methods.layered.Layered._is_drawn", lambda self, question: question.id == "b")
    served.scripts |= dict.fromkeys(
        ("answer", "reprompt", "conclude"), lambda prompt: RIGHT if QUERY in prompt else WRONG
    )
    rows = {key[2:]: row["value"] for key, row in study.run(experiment="layered", models="m", data_dir="data").items()}
    table = {name: [rows[name, metric] for metric in ("accuracy", "coverage", "error_accepted")] for name in LAYERS}
    gated, ungated = [0.5, 0.5, 0], [0.5, 1, 0.5]
    assert table == dict.fromkeys(("layered", "trustscore_only", "everything"), gated) | dict.fromkeys(
        ("plain_rag", "evidence_only", "debate_only"), ungated
    )
    assert (rows["plain_rag/kind=unanswerable", "coverage"], rows["layered/kind=unanswerable", "error_accepted"]) == (
        1,
        None,
    )
    assert rows["plain_rag", "tokens"] == 10 < rows["layered", "tokens"] < rows["everything", "tokens"]
    assert not any("40 yards" in prompt_of(body) for body in server.requests)
    assert study.result("layered", "figures/layered.png").exists()


def test_only_questions_that_need_their_gold_are_made_unanswerable(study, served):
    questions = [
        hotpot("withheld", QUERY, RIGHT, "Lake Orvan", DEPTH),
        hotpot("shares", "Is Lake Orvan deep?", "yes", "Lake Orvan", DEPTH),
        hotpot("guessable", "Is Pim Tower brick or stone?", "brick", "Pim Tower", "It is brick."),
    ]
    study.write("data/hotpotqa/made_up.json", json.dumps(questions))
    study.run(experiment="layered", models="m", data_dir="data", overrides="unanswerable=1 conditions=[plain_rag]")
    kinds = {row["item_id"]: row["details"]["answerable"] for row in study.samples("layered", "m", "layered")}
    assert kinds == {"withheld": False, "guessable": True}


@pytest.fixture
def command(study, served, capsys):
    study.write("notes/orvan.md", "Trout live in Lake Orvan. The lake is \x1b[2J212 metres deep.")

    def run(*options, question=QUERY):
        where = ["--corpus", str(study.folder / "notes"), "--directory", str(study.folder)]
        return main(["ask", question, "--model", "m", *where, *options]), *capsys.readouterr()

    return run


def test_ask_answers_replays_and_follows_the_corpus(study, server, command):
    status, printed, _ = command()
    assert status == 0
    assert printed.startswith(f"Answer: {RIGHT}\nConfidence: 1.0")
    assert 'metres deep." (orvan.md#1)' in printed
    assert "\x1b" not in printed
    asked = len(server.requests)
    result = json.loads(command("--json")[1])
    assert (result["format"], result["outcome"], result["tokens"], len(server.requests)) == (
        1,
        "accepted",
        10 * asked,
        asked,
    )
    assert "Explanation (unchecked): Yes, it is so." in command("--explain")[1]
    study.write("notes/orvan.md", "Trout live in Lake Orvan.")
    assert command()[1].startswith("Cannot verify.")
    assert len(list(study.folder.glob("work/_corpora/*/*"))) == 1


@pytest.mark.parametrize(
    ("options", "question", "message"),
    [
        (["--risk", "hihg"], QUERY, "Did you mean 'high'"),
        (["--model", "absent"], QUERY, "There is no conf/model/absent.yaml"),
        (["--nli", "absent"], QUERY, "There is no conf/nli/absent.yaml"),
        (["--judge", "absent"], QUERY, "absent"),
        (["--corpus", "absent.csv"], QUERY, "absent.csv (given as the corpus) does not exist"),
        ([], " ", "The question is empty"),
    ],
)
def test_ask_refuses_bad_input_before_any_call(server, command, options, question, message):
    status, _, error = command(*options, question=question)
    assert (status, server.requests) == (2, [])
    assert message in error


def test_ask_takes_support_from_the_judge_that_is_named(study, command):
    study.write("conf/judge/doubter.yaml", {"code": "doubter:Doubter"})
    study.write(
        "plugins/doubter.py",
        "from ragtrust.judges.base import Judge\nfrom ragtrust.records import Finding\n"
        "class Doubter(Judge):\n    def support(self, cases):\n        return [Finding('no') for _ in cases]\n",
    )
    assert command("--judge", "doubter")[1].startswith("Cannot verify.")
    assert command("--judge", "nli")[1].startswith(f"Answer: {RIGHT}")


def test_ask_writes_nothing_into_the_corpus(study, command):
    status, _, error = command("--corpus", str(study.folder))
    assert (status, (study.folder / "work").exists()) == (2, False)
    assert "another --directory" in error
