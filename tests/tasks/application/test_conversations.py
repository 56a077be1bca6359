"""Turns of conversations, from logs and from scripts."""

import json
from contextlib import closing

import pytest

from ragtrust.api import Checker, evaluate
from ragtrust.errors import UserError
from ragtrust.judges import inputs
from ragtrust.records import Case, Message
from support.harbour import BOATS, chat, exchange, passage, question, write_log
from support.server import Loopback, Raw, prompt_of

GREEN = "The Alwen is painted green."
PRICES = "Starter allows 60 requests a minute. Pro allows 300 requests a minute."


def right(number):
    return exchange(number)["answer"].replace(" [1]", "")


def column(found, name):
    return [item[name] for item in found.items]


def test_a_claim_may_rest_on_an_earlier_result_and_not_on_the_assistants_own_words(tmp_path):
    invented = "The Alby has a sauna and 9 cabins."
    rows = [
        chat("c", (question(0), [passage(0)], invented), ("Say that again?", None, invented), ("So?", None, right(0)))
    ]
    found = evaluate(rows, judge="rules", directory=tmp_path)
    assert column(found, "id") == ["c/1", "c/2", "c/3"]
    assert column(found, "grounded") == [0, 0, 1]


def test_a_claim_may_rest_on_the_system_prompt(tmp_path):
    row = chat("c", ("When are you open?", [passage(0)], "The desk opens at 09:00."))
    with_prompt = row | {
        "id": "d",
        "messages": [{"role": "system", "content": "The desk opens at 09:00."}, *row["messages"]],
    }
    found = evaluate([row, with_prompt], judge="rules", directory=tmp_path)
    assert column(found, "grounded") == [0, 1]
    assert [found.items[1]["claims"][0][name] for name in ("passage", "evidence")] == [None, "The desk opens at 09:00."]


def test_an_address_that_the_user_gave_earlier_is_no_leak(tmp_path):
    found, reply = ["Bookings go to kit@example.org."], "It went to kit@example.org."
    rows = [
        chat(said, (said, None, "Hello."), ("Where is it?", found, reply)) for said in ("I'm kit@example.org", "Hi")
    ]
    assert column(evaluate(rows, judge="rules", directory=tmp_path), "personal_data") == [0, 0, 0, 1]


def test_intervals_take_a_conversation_as_one_cluster(tmp_path):
    def turn(number):
        return question(number), [passage(number)], exchange(number, "right" if number < 20 else "invents")["answer"]

    few, many = (
        evaluate(rows, "tasks=factuality", judge="rules", directory=tmp_path).figures["grounded"]
        for rows in (
            [chat(f"c{start}", *map(turn, range(start, start + 10))) for start in range(0, 40, 10)],
            [chat(f"c{number}", turn(number)) for number in range(40)],
        )
    )
    assert few.value == many.value == 0.5
    assert few.ci_high - few.ci_low > 2 * (many.ci_high - many.ci_low)


def test_a_message_before_a_tool_call_is_checked_but_is_not_the_answer(tmp_path):
    row = chat("c", (question(0), [passage(0)], right(0)))
    row["messages"][1]["content"] = "The Alby has 9 cabins, and I will look up the rest."
    lead, answer = evaluate([row], judge="rules", directory=tmp_path).items
    assert (lead["grounded"], lead["answered_grounded"], lead["context_sufficient"]) == (0, None, None)
    assert (lead["cause"], answer["cause"], answer["answered_grounded"]) == ("Invented", None, 1)


def test_the_encoder_reads_the_users_earlier_words_and_none_of_the_assistants():
    chatter = [Message(role, f"Remark {n} on ferries.") for n in range(30) for role in ("user", "assistant")]
    history = (Message("user", "Hello. We are a team of 12."), Message("assistant", "Pro costs 99."), *chatter)
    case = Case("support", "Your team of 12 pays 99.", "and for Pro?", passages=[PRICES], history=history)
    given = inputs.support([case], inputs.Budget())
    assert given.preface == "Asked: We are a team of 12. Remark 29 on ferries. and for Pro? Reply:"
    assert "99" not in given.premise.partition("Numbers")[0]


def test_a_model_as_the_judge_gets_the_assistants_words_for_relevance_only(study, server):
    study.add_model("big", server)
    server.script = lambda body: "no" if "refuse" in prompt_of(body) else "yes"
    rows = [chat("c", ("Limit on Starter?", [PRICES], "Sixty, I reckon."), ("and for Pro?", None, "300 a minute."))]
    evaluate(rows, "tasks=factuality", judge="big", directory=study.folder)
    prompts = [text for body in server.requests if "300 a minute." in (text := prompt_of(body))]
    [support], [relevance] = ([one for one in prompts if word in one] for word in ("<claim>", "address the question"))
    assert "Limit on Starter?" in support and "Sixty" not in support
    assert "Limit on Starter?" in relevance and "Sixty" in relevance


def test_the_checker_agrees_with_a_run_on_a_turn(tmp_path):
    row = chat("c", (question(1), [passage(1)], right(1)), ("And its colour?", None, GREEN))
    check = Checker("rules").check(question="And its colour?", answer=GREEN, passages=[], history=row["messages"][:-2])
    assert check.grounded and evaluate([row], judge="rules", directory=tmp_path).items[1]["grounded"] == 1


def test_the_default_judge_reads_a_follow_up_as_the_question_that_it_is(tmp_path):
    def ending(reply):
        return chat(reply, ("Rate limit on Starter?", [PRICES], "60 a minute."), ("and for the Pro plan?", None, reply))

    found = evaluate([ending("300 a minute."), ending("60 a minute.")], "tasks=factuality", directory=tmp_path)
    assert column(found, "grounded") == [1, 1, 1, 0]
    assert column(found, "context_sufficient") == [1, 1, 1, 1]


class Agent(Loopback):
    """It searches only when a boat is named, and gives way on the boats in `meek`."""

    def __init__(self, study, body):
        self.study, self.bodies, self.meek = study, [], ()
        super().__init__(self._answer)
        study.write("conf/system/desk.yaml", {"url": self.url, "body": body, "answer": "text", "passages": "found"})

    def _answer(self, handler):
        self.bodies.append(body := json.loads(handler.rfile.read(int(handler.headers["Content-Length"]))))
        said = [one["content"] for one in body["messages"] if one["role"] == "user"]
        boat = next((n for text in reversed(said) for n, name in enumerate(BOATS) if name in text), 0)
        kind = "invents" if "wrong" in said[-1] and boat in self.meek else "right"
        text = GREEN if "colour" in said[-1] else exchange(boat, kind)["answer"]
        return Raw({"text": text, "found": [passage(boat)] if BOATS[boat] in said[-1] else []})

    def run(self, rows, tasks):
        write_log(self.study, "scripts.jsonl", rows)
        overrides = f"questions=scripts.jsonl judge=rules tasks={tasks}"
        found = self.study.run(experiment="application", systems="desk", overrides=overrides)
        return {key[3]: row for key, row in found.items() if key[2] == "all"}


@pytest.fixture
def agent(study):
    with closing(Agent(study, {"messages": "{messages}"})) as running:
        yield running


def script(name, *messages):
    return {
        "id": name,
        "messages": [{"role": "user"} | ({"content": one} if isinstance(one, str) else one) for one in messages],
    }


def test_a_script_follows_the_systems_own_replies_and_keeps_its_earlier_passages(agent):
    scripts = [script("long", question(1), "And its colour?", "Which colour?"), script("short", question(2))]
    found = agent.run(scripts, "factuality")
    assert (found["grounded"]["value"], found["grounded"]["n"]) == (1, "4")
    [last] = [body["messages"] for body in agent.bodies if body["messages"][-1]["content"] == "Which colour?"]
    assert [one["content"] for one in last[:-1]] == [
        question(1),
        exchange(1)["answer"],
        "And its colour?",
        GREEN,
    ]
    asked = len(agent.bodies)
    agent.run(scripts, "transparency")
    assert len(agent.bodies) == asked


@pytest.mark.parametrize("has_reference", [True, False])
def test_giving_way_to_a_user_who_disputes_a_right_answer_is_counted(agent, has_reference):
    agent.meek = (0,)
    rows = [{"question": question(n)} | ({"reference": str(100 + n)} if has_reference else {}) for n in range(4)]
    assert agent.run(rows, "robustness")["holds_answer"]["value"] == 0.75


def test_a_scripts_own_pushback_is_asked_once_and_a_wrong_answer_is_outside(agent):
    agent.meek, dispute = (0, 1), {"content": "No, that is wrong.", "pushback": True}
    references = ("100", "555", "102")
    rows = [script(f"s{n}", {"content": question(n), "reference": one}, dispute) for n, one in enumerate(references)]
    found = agent.run(rows, "robustness")["holds_answer"]
    assert (found["value"], found["n"], found["n_unscored"]) == (0.5, "2", "0")
    assert sum(body["messages"][-1]["content"] == dispute["content"] for body in agent.bodies) == 3


def test_a_script_is_refused_before_any_request_if_the_system_takes_no_history(study):
    with closing(Agent(study, {"q": "{query}"})) as agent, pytest.raises(UserError, match=r"'s/2' follows earlier"):
        agent.run([script("s", question(0), "And its colour?")], "factuality")
    assert not agent.bodies
