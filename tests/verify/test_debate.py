import pytest

from ragtrust.errors import UserError
from ragtrust.records import Reply
from ragtrust.verify.debate import Case, DebateSettings, explain, madr
from ragtrust.verify.debate.methods import agreement

SETTINGS = DebateSettings.load()


def case(name):
    return Case(name, f"The {name} bridge is closed.", "false", "The council says that every bridge is open.")


class Script:
    """Each reply names its role and round. The judge of case NAME agrees in round `agree_at[NAME]`."""

    def __init__(self, agree_at, **fixed):
        self.agree_at, self.fixed, self.batches = agree_at, fixed, []

    def __call__(self, requests):
        self.batches.append(requests)
        return [self.reply(request) for request in requests]

    def reply(self, request):
        _, role, number = request.step.split("/")
        if role in self.fixed:
            return self.fixed[role]
        # The judge is shown no claim, so a case's name reaches it in the debaters' lists.
        name = next(
            (name for name in self.agree_at if f"{name} bridge" in request.prompt or f"of {name}" in request.prompt), ""
        )
        verdict = "Yes" if int(number) >= self.agree_at.get(name, 99) else "No"
        said = f"<{role} {number}>" + f" of {name}" * (role == "debater_2" and bool(name))
        return Reply(verdict if role == "judge" else said, prompt_tokens=10, reply_tokens=2)


def prompts(explanation, role):
    return [turn.request.messages[0].content for turn in explanation.transcript if turn.role == role]


def test_debaters_agree_at_once_late_and_never():
    script = Script({"soon": 1, "late": 4})
    soon, late, never = madr([case("soon"), case("late"), case("never")], script, SETTINGS)
    assert [(each.rounds, each.agreed) for each in (soon, late, never)] == [(1, True), (4, True), (10, False)]
    assert [each.text for each in (soon, late, never)] == ["<refiner 1>", "<refiner 4>", "<refiner 10>"]
    assert never.feedback == "<debater_1 10>\n<debater_2 10>"
    assert (soon.prompt_tokens, soon.reply_tokens, late.prompt_tokens) == (50, 10, 140)
    assert [len(batch) for batch in script.batches[:4]] == [3, 6, 3, 5]
    assert len(script.batches) == 22


def test_each_role_sees_only_its_share():
    (result,) = madr([case("a")], Script({"a": 2}), SETTINGS)
    types = list(SETTINGS.prompt.error_types)
    assert len(types) == 9
    assert all(name in prompt for prompt in prompts(result, "debater_1") for name in types)
    assert not any(name in prompt for prompt in prompts(result, "debater_2") for name in types)
    assert (
        "Your list of errors: <debater_2 1> of a\nThe other reviewer's list: <debater_1 1>"
        in prompts(result, "debater_2")[1]
    )
    judged = prompts(result, "judge")[1]
    assert "<debater_1 2>" in judged and "<debater_2 2>" in judged
    assert "bridge" not in judged and "<writer" not in judged
    (refined,) = prompts(result, "refiner")
    assert all(part in refined for part in ("<writer 0>", "<debater_1 2>", "<debater_2 2>", "council"))


def test_a_given_draft_is_debated_and_outer_rounds_debate_the_refined_text():
    (result,) = madr([case("a")], Script({"a": 1}), DebateSettings.load(outer_rounds=2), drafts=["My {claim} draft."])
    assert (result.draft, result.rounds, prompts(result, "writer")) == ("My {claim} draft.", 2, [])
    first, second = prompts(result, "debater_2")
    assert "My {claim} draft." in first and "<refiner 1>" in second


def test_an_unreadable_verdict_is_counted_and_is_no_agreement():
    (result,) = madr([case("a")], Script({}, judge=Reply("Bananas.")), DebateSettings.load(max_rounds=3))
    assert (result.rounds, result.agreed, result.unparsed, result.prompt_tokens) == (3, None, 3, None)


@pytest.mark.parametrize(
    ("role", "status"),
    [("writer", "too_long"), ("debater_2", "empty"), ("judge", "filtered"), ("refiner", "truncated")],
)
def test_a_failed_turn_gives_no_explanation(role, status):
    (result,) = madr([case("a")], Script({"a": 1}, **{role: Reply("", status)}), SETTINGS)
    assert (result.text, result.reason) == (None, f"{role}: {status}")


@pytest.mark.parametrize(
    ("method", "roles"),
    [
        ("zero_shot", ["writer"]),
        ("chain_of_thought", ["reasoner", "writer"]),
        ("self_refine", ["writer", "critic", "refiner"]),
    ],
)
def test_baselines_pass_each_turn_on_to_the_next(method, roles):
    (result,) = explain(method, [case("a")], Script({}), SETTINGS)
    turns = result.transcript
    assert [turn.role for turn in turns] == roles
    assert result.text == turns[-1].reply.text
    assert all(turn.reply.text in turns[-1].request.messages[0].content for turn in turns[:-1])


@pytest.mark.parametrize(
    ("reply", "verdict"),
    [
        ("**Yes**, both name the date.", True),
        ("AGREE", True),
        ("True", True),
        ("The reviewers agree.", True),
        ("They do not agree.", False),
        ("Disagree", False),
        ("No, the second adds one.", False),
        ("They agree on one point but differ on another.", None),
        ("", None),
    ],
)
def test_the_judges_verdict(reply, verdict):
    assert agreement(reply) is verdict


def test_mistakes_are_refused_with_a_remedy():
    with pytest.raises(UserError, match="Did you mean 'self_refine'"):
        explain("selfrefine", [], Script({}), SETTINGS)
    with pytest.raises(UserError, match=r"prompt.judge: the prompt has an unknown \{evidence\}"):
        DebateSettings.load(prompt=SETTINGS.prompt.model_dump() | {"judge": "{first} {second} {evidence}"})
