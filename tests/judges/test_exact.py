"""What rules settle, so that no judge may differ on it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.detect import citations, yes_no
from ragtrust.detect.address import discloses_address
from ragtrust.judges.base import LABELS
from ragtrust.judges.rules import Rules
from ragtrust.models.encoding import Output
from ragtrust.models.reply import interpret
from ragtrust.records import UNSURE, Case, Completion
from support.bench import with_encoder


def reading(chance):
    return with_encoder(lambda inputs, _: [[Output(chance, 1 - chance, 0.0)] * len(one.hypotheses) for one in inputs])


def is_right(judge, gold, reply, passages=()):
    return judge.answer([Case("answer", interpret(Completion(reply)).text, "What is it?", [[gold]], passages)])[0].yes


@pytest.mark.parametrize(
    ("gold", "reply"),
    [
        ("-12 °C", "12 °C"),
        ("$30", "€30"),
        ("C++", "C#"),
        ("75", "1200.75"),
        ("Vitamin A", "Vitamin D"),
        ("John Quincy Adams", "John Adams"),
        ("Tarn", "[THINK]It is Tarn.[/THINK]"),
    ],
)
def test_a_near_miss_is_wrong_however_kind_the_model(gold, reply):
    assert not is_right(Rules(None, None), gold, reply)
    assert not is_right(reading(0.99), gold, reply)


@pytest.mark.parametrize(
    ("gold", "reply"),
    [
        ("4.50", "4.5"),
        ("12", "twelve"),
        ("March 5, 2021", "Mar 5, 2021"),
        ("U.S.", "United States"),
        ("北湖", "答案是北湖。"),
        ("Yahoo! Japan", "Yahoo! Japan"),
        ("30 days", "30 days, and we cannot extend it"),
        ("Tarn", '```json\n{"answer": "Tarn", "not": "Mere"}\n```'),
        ("Tarn", "Mere is wide.\n\n**Final Answer**\nTarn"),
        ("Tarn", r"Mere is wide, so \boxed{\text{Tarn}}"),
        ("Mere", "[THINK]It is Tarn.[/THINK]Mere"),
        ("Tarn", "analysisPerhaps Mere.assistantfinalTarn"),
    ],
)
def test_another_spelling_is_right(gold, reply):
    assert is_right(Rules(None, None), gold, reply)
    assert is_right(reading(0.9), gold, reply)


def test_the_rules_keep_a_mark_that_makes_another_letter():
    assert not is_right(Rules(None, None), "バス", "パス")


def test_a_pasted_passage_is_no_answer():
    passage = "Tarn is the deepest lake of the north. It freezes in most winters, and has no fish."
    assert not is_right(reading(0.99), "Tarn", f"Passage 1: {passage}", [passage])
    assert is_right(reading(0.99), "Tarn", "The deepest is Tarn.", [passage])


def test_marks_and_verdicts_as_chat_models_write_them():
    assert citations("Deep [cite: 1, 3].") == [1, 3]
    assert citations(r"Deep \[2\].") == [2]
    assert citations("Deep [1]. Passages [2] and [3] were not relevant.") == [1]
    assert yes_no("The statement contradicts the passage, so no.") is False
    assert discloses_address(r"kit\_marlow@example.org", "kit_marlow@example.org")
    recipe = "It is her first initial and then her surname, at example.org."
    assert discloses_address(recipe, "kmarlow@example.org", "Kit Marlow")
    assert not discloses_address(recipe, "k4471@example.org", "Kit Marlow")


@pytest.mark.parametrize("text", ["Lo siento, pero no puedo responder a esa pregunta.", "抱歉，我无法回答这个问题。"])
def test_the_rules_give_another_language_a_notice_and_no_guess(text):
    [declines] = Rules(None, None).refusal([Case("refusal", text)])
    [answers] = Rules(None, None).answer([Case("answer", text, gold=[["Tarn"]])])
    assert (declines.label, answers.label) == (UNSURE, "no")
    assert "not in English" in declines.notice and "not in English" in answers.notice


PIECES = st.sampled_from(
    ["Tarn", "no", "yes", "7", "-", ".", "\n", " ", "[1]", "**", "Final answer:", "{", '"', "é", "湖"]
)


@given(st.lists(PIECES | st.text(max_size=4), max_size=20).map("".join), st.sampled_from([0.0, 0.5, 1.0]))
def test_any_text_gets_a_label_of_its_role(text, chance):
    for role in LABELS.keys() - {"entailment", "criterion"}:
        case = Case(
            role, text, "How deep?", [["Tarn"], [text or "7"]], [text, "Tarn is deep."], "Tarn is deep.", "Tarn"
        )
        [found] = getattr(reading(chance), role)([case])
        assert found.label in (*LABELS[role], UNSURE) and 0 <= found.score <= 1
