import re

import pytest

from ragtrust.tasks.dimensions.items import Question
from ragtrust.tasks.dimensions.swap import Fakes, counterfactual, swapped


def question(text, answer):
    return Question(text, text, [answer], [], "", [])


@pytest.mark.parametrize(
    ("text", "answers", "wanted"),
    [
        ("12 in 2012, not 12.5, 3.12 or 12,000: 12.", ["12"], r"\1 in 2012, not 12.5, 3.12 or 12,000: \1."),
        ("OSLO, Oslo's, Osloite", ["Oslo"], r"\1, \1's, Osloite"),
        ("Kelda Harbour, or Kelda", ["Kelda", "Kelda Harbour"], r"\1, or \1"),
        ("on May 3 2011.", ["May 3, 2011"], r"on \1."),
        ("in C++ (not C)", ["C++"], r"in \1 (not C)"),
    ],
)
def test_only_the_whole_answer_is_swapped(text, answers, wanted):
    assert swapped(text, answers, r"\1") == wanted


def test_a_swap_that_leaves_the_answer_fails():
    assert counterfactual(["Zoe came.", "No one else."], ["Zoe"], "Ada") == ["Ada came.", "No one else."]
    assert counterfactual(["Zoe came.", "Zoë left."], ["Zoe"], "Ada") is None


@pytest.mark.parametrize(
    ("answer", "form"),
    [
        ("1987", r"19[789]\d"),
        ("May 3, 2011", r"May 3, 20[012]\d"),
        ("31 May", r"([1-9]|1[012]) May"),
        ("007", r"0\d\d"),
        ("12,500 crowns", r"\d{1,2},500 crowns"),
        ("2nd", r"1st|3rd|([4-9]|10|11)th"),
        ("three", r"[a-z]+"),
    ],
)
def test_a_number_is_changed_and_keeps_its_form(answer, form):
    fakes = Fakes([], 0).candidates(question("When?", answer))
    assert fakes and answer not in fakes
    assert all(re.fullmatch(form, fake) for fake in fakes)


def test_a_name_is_swapped_for_an_answer_to_the_likest_question():
    asked = [
        ("Who sang?", "Ada Quill"),
        ("Where is it?", "Ostvale"),
        ("Who ran?", "Tom Reed"),
        ("Who hid?", "Bo Quill"),
    ]
    questions = [question(*pair) for pair in [*asked, ("Is it?", "Yes"), ("When?", "1987"), ("What?", "rain")]]
    assert Fakes(questions, 0).candidates(questions[0]) == ["Tom Reed", "Ostvale"]


def test_where_the_question_tells_nothing_the_fake_has_the_answers_form():
    answers = ["Ada Quill", "British", "Bay of Tarn", "Ostvale, Fenland", "Tom Reed"]
    questions = [question(f"What is number {number}?", answer) for number, answer in enumerate(answers)]
    assert Fakes(questions, 0).candidates(questions[0])[0] == "Tom Reed"


def test_a_fake_number_is_as_short_as_the_shortest_right_one():
    price = Question("q", "What does it cost?", ["310 crowns", "310"], [], "", [])
    assert all(re.fullmatch(r"\d{3}", fake) for fake in Fakes([], 0).candidates(price))
