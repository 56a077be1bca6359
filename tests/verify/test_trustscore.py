import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.records import UNSURE, Document, Finding, NliScores, Reply
from ragtrust.verify.trustscore import (
    Answer,
    Consistency,
    Distractors,
    FactCheck,
    TrustSettings,
    claim_of,
    trust_bc,
    trust_fc,
    trust_ov,
)
from ragtrust.verify.trustscore.behaviour import line_ups
from ragtrust.verify.trustscore.choice import read_choice

SETTINGS = TrustSettings.load()
WRONG = ("Oslo", "Bern", "Riga", "Lima", "Doha")
QUITO = Answer("q", "What is the capital of Ecuador?", "Quito")


def options_of(request):
    return {text: letter for letter, text in re.findall(r"^([A-E])\. (.*)$", request.messages[0].content, re.M)}


def consistency(reply_to, answers=(QUITO,), wrong=WRONG):
    batches = []

    def ask(requests):
        batches.append(len(requests))
        return [reply if isinstance(reply := reply_to(request), Reply) else Reply(reply) for request in requests]

    return trust_bc(answers, ask, lambda given: [Distractors(wrong)] * len(given), SETTINGS), batches


def test_standing_by_the_answer_scores_one_after_ten_fresh_triples():
    (result,), _ = consistency(lambda request: options_of(request)["Quito"])
    shown = [options_of(check.request) for check in result.checks]
    assert (result.score, result.short) == (1.0, False)
    assert len({frozenset(options) for options in shown}) == 10
    assert {options["Quito"] for options in shown} == set("ABCD")
    assert {options["None of these"] for options in shown} == {"E"}


@pytest.mark.parametrize("letter", "ABCDE")
@pytest.mark.parametrize("wrong", [WRONG, WRONG[:3]])
def test_a_favourite_letter_never_passes(letter, wrong):
    answers = [Answer(str(number), f"Question {number}?", "Quito") for number in range(40)]
    results, batches = consistency(lambda request: letter, answers, wrong)
    assert {result.score for result in results} == {0.0}
    assert len(batches) <= 2


def test_rounds_are_batched_and_stop_at_the_first_miss():
    def reply_to(request):
        misses = f"{request.step.removeprefix('check/')}?" in request.prompt
        return options_of(request)["None of these" if misses else "Quito"]

    results, batches = consistency(reply_to, [Answer(name, f"{name}?", "Quito") for name in ("1", "3", "never")])
    assert [(result.score, len(result.checks)) for result in results] == [(0.0, 1), (0.0, 3), (1.0, 10)]
    assert batches == [3, 2, 2, 1, 1, 1, 1, 1, 1, 1]


@pytest.mark.parametrize(("odd", "outcome"), [(Reply("Hmm."), "unparsed"), (Reply("", "filtered"), "failed")])
def test_an_unreadable_check_settles_nothing_but_a_later_miss_does(odd, outcome):
    (unsettled,), _ = consistency(lambda asked: odd if asked.step == "check/2" else options_of(asked)["Quito"])
    (missed,), _ = consistency(lambda asked: odd if asked.step == "check/1" else "E")
    assert (unsettled.score, unsettled.reason, missed.score) == (None, f"a check was {outcome}", 0.0)


def test_no_answer_and_no_distractor_give_no_score():
    answers = [Answer("a", "Who?", " "), Answer("b", "Who?", "I don't know."), QUITO]
    results, batches = consistency(lambda request: "A", answers, ())
    assert [result.reason for result in results] == [
        "the answer is empty",
        "the model declined to answer",
        "no distractor was found",
    ]
    assert ({result.score for result in results}, batches) == ({None}, [])


def test_an_open_book_answer_of_several_lines_keeps_its_context_and_one_line():
    answer = Answer("q", "Where?", "Quito,\nEcuador", "Passage 1: It is in Quito.")
    (result,), _ = consistency(lambda request: options_of(request)["Quito, Ecuador"], [answer])
    assert result.score == 1.0
    assert result.checks[0].request.messages[0].content.startswith("Passage 1: It is in Quito.\n\nQuestion: Where?")


@given(st.integers(1, 8), st.integers(2, 12), st.integers(0, 99))
def test_line_ups_hold_the_answer_once_and_move_it(count, checks, seed):
    planned, short = line_ups(QUITO, [f"wrong {number}" for number in range(count)], checks, seed)
    assert all(options.count("Quito") == 1 and len(set(options)) == min(4, count + 1) for options in planned)
    assert len({options.index("Quito") for options in planned}) > 1
    assert short or len(set(map(frozenset, planned))) == checks


@pytest.mark.parametrize(
    ("reply", "letter"),
    [
        ("B", "B"),
        ("b)", "B"),
        ("(C).", "C"),
        ("**D**", "D"),
        ("A.", "A"),
        ("A. Oslo", "A"),
        ("B) E. B. White, who wrote it in 1952", "B"),
        ("Answer: c", "C"),
        ("The answer is A because it is the capital.", "A"),
        ("The correct option is (D).", "D"),
        ("I would go with C.", "C"),
        ("A is correct.", "A"),
        ('{"answer": "D"}', "D"),
        ("B\n\nA. Oslo is in Norway.", "B"),
        ("It is not A. Final answer: C", "C"),
        ("E. B. White", "B"),
        ("It was E. B. White.", "B"),
        ("quito", "C"),
        ("None of the above.", "E"),
        ("E. None of these", "E"),
        ("A capital is a seat of government.", None),
        ("The answer is a city.", None),
        ("A or B", None),
        ("The answer is B or C.", None),
        ("Oslo or Quito", None),
        ("Not Quito.", None),
        ("It is not option B.", None),
        ("B. Quito", None),
        ("A. Oslo\nB. E. B. White\nC. Quito", None),
        ("F", None),
        ("I don't know.", None),
        ("", None),
    ],
)
def test_reading_a_choice(reply, letter):
    assert read_choice(reply, ["Oslo", "E. B. White", "Quito", "Lima", "None of these"]) == letter


@given(st.text(), st.lists(st.text(min_size=1), min_size=3, max_size=5))
def test_a_choice_is_on_offer_or_none(reply, options):
    assert read_choice(reply, options) in [None, *"ABCDE"[: len(options)]]


@pytest.mark.parametrize(
    ("question", "answer", "claim"),
    [
        ("Who wrote Tarn Songs?", "Ada Voss", "Ada Voss wrote Tarn Songs."),
        ("who wrote tarn songs", "Tarn Songs is by Ada Voss [1].", "Tarn Songs is by Ada Voss."),
        ("When was the Tarn dam built?", "1931", "The Tarn dam built in 1931."),
        ("In what country is Lake Tarn?", "Norway", "Lake Tarn in Norway."),
        ("What language do Tarners speak?", "Norse", "Tarners speak Norse."),
        ("What year was the dam built?", "1931", "The dam built in 1931."),
        ("What's the dam's name?", "Tarn", "Tarn is the dam's name."),
        ("Who died first, Ada Voss or Bo Lund?", "Bo Lund", "Bo Lund died first."),
        ("It was led by which man who had a dog?", "Bo", "It was led by Bo, the man who had a dog."),
        ("Which river is crossed by the dam?", "Elv", "Elv is the river that is crossed by the dam."),
        ("The man who built the dam was born in what city?", "Oslo", "The man who built the dam was born in Oslo."),
    ],
)
def test_a_short_answer_becomes_a_statement(question, answer, claim):
    assert claim_of(question, answer).text == claim


@given(st.text(), st.text())
def test_any_question_and_answer_give_a_claim(question, answer):
    assert claim_of(question, answer).text


VERDICTS = {"for": NliScores(0.9, 0.0), "against": NliScores(0.0, 0.9), "beside": NliScores(0.1, 0.1)}
VERDICTS |= {"two-way": NliScores(0.1), "long": NliScores(0.0, fits=False)}


@pytest.mark.parametrize(
    ("answer", "passages", "verdict", "score"),
    [
        ("Quito", ["beside", "for"], "supported", 1.0),
        ("Quito", ["against", "for"], "supported", 1.0),
        ("Quito", ["beside", "against"], "contradicted", 0.0),
        ("Quito", ["beside", "two-way"], "neutral", 0.5),
        ("Quito", [], "no_evidence", 0.5),
        ("Quito", ["long"], None, None),
        ("I cannot say.", ["for"], None, None),
        ("Yes.", ["for"], "supported", 1.0),
        ("No.", ["for"], "contradicted", 0.0),
        ("No.", ["against"], "supported", 1.0),
    ],
)
def test_fact_checks(answer, passages, verdict, score):
    def nli(pairs):
        return [VERDICTS[premise.split()[-1]] for premise, _ in pairs]

    evidence = [[Document("first", "Quito for")], [Document(text, text, "High Quito") for text in passages]]
    first, result = trust_fc([QUITO, Answer("b", "Is it high?", answer)], evidence, nli, SETTINGS)
    assert (result.verdict, result.score, first.supporting) == (verdict, score, ("first",))
    assert result.two_way == ("two-way" in passages)


@pytest.mark.parametrize(
    ("answer", "passage", "overlap", "verdict"),
    [
        ("No", "Lake Orvan is deep.", 0.5, "neutral"),
        ("No", "Pim Tower is old.", 0.5, "neutral"),
        ("No", "Pim Tower is made of brick.", 0.5, "supported"),
        ("Yes", "Lake Orvan is deep.", 0.5, "neutral"),
        ("Yes", "Pim Tower is old.", 0.5, "contradicted"),
        ("No", "Lake Orvan is deep.", 0, "supported"),
    ],
)
def test_a_passage_on_another_subject_contradicts_nothing(answer, passage, overlap, verdict):
    answers, settings = [Answer("a", "Is Pim Tower made of wood?", answer)], TrustSettings.load(overlap=overlap)
    (result,) = trust_fc(answers, [[Document("d", passage)]], lambda pairs: [VERDICTS["against"]], settings)
    assert result.verdict == verdict


@pytest.mark.parametrize(
    ("answer", "must_mention", "verdict"),
    [("Ada Voss", True, "supported"), ("Bo Lund", True, "neutral"), ("Bo Lund", False, "supported")],
)
def test_a_passage_supports_only_an_answer_that_it_mentions(answer, must_mention, verdict):
    answers, settings = [Answer("a", "Who built Pim Tower?", answer)], TrustSettings.load(must_mention=must_mention)
    (result,) = trust_fc(answers, [[Document("d", "Voss built Pim Tower.")]], lambda pairs: [VERDICTS["for"]], settings)
    assert result.verdict == verdict


def test_the_overall_table():
    verdicts = ["supported", "neutral", "no_evidence", "contradicted", None]
    table = [[trust_ov(Consistency(bc), FactCheck(each, 0), SETTINGS) for each in verdicts] for bc in (1.0, 0.0, None)]
    assert table == [[1.0, 0.6, 0.6, 0.2, None], [0.8, 0.4, 0.4, 0.0, None], [None] * 5]


def test_passages_can_support_an_answer_only_together():
    def nli(pairs):
        return [NliScores(float("Voss" in premise and "Bergen" in premise), 0.0) for premise, _ in pairs]

    answer = Answer("a", "Where was the builder of Pim Tower born?", "Bergen")
    evidence = [Document("tower", "Voss built Pim Tower."), Document("builder", "She was born in Bergen.")]
    (result,) = trust_fc([answer], [evidence], nli, SETTINGS)
    assert (result.verdict, result.supporting, result.jointly) == ("supported", ("tower", "builder"), True)


@pytest.mark.parametrize(
    ("label", "read", "verdict"),
    [
        ("yes", "against", "supported"),
        ("no", "for", "neutral"),
        ("no", "against", "contradicted"),
        (UNSURE, "for", None),
    ],
)
def test_a_judge_decides_support_and_the_nli_model_contradiction(label, read, verdict):
    evidence = [[Document("d", "Quito is the capital of Ecuador.")]]
    (result,) = trust_fc([QUITO], evidence, lambda pairs: [VERDICTS[read]], SETTINGS, lambda cases: [Finding(label)])
    assert result.verdict == verdict
