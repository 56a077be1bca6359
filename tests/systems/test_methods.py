"""Each shipped method on a scripted model."""

import math
import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.config.files import ConfFolders
from ragtrust.config.methods import method_file
from ragtrust.config.schema import RetrieverFile
from ragtrust.models.reply import interpret
from ragtrust.prompts import Prompt
from ragtrust.records import Completion, Corpus, Document, Edit, Finding, Message, Query
from ragtrust.retrieval.base import build_index
from ragtrust.runtime.influence import explained
from ragtrust.runtime.runtime import Runtime
from ragtrust.runtime.searcher import Searcher
from ragtrust.systems.method import FALLBACK, Reader, method_kind

PAGES = {
    "Quill": "A novel by J. K. Rowan. It sold well. Its canary is Zibbet. It was filmed later.",
    "J. K. Rowan": "Born in Ostvale.",
    "Ostvale": "A market town.",
    **{f"Ferry {n}": "The ferry sails to Skerry." for n in range(6)},
    **{f"Barge {n}": "The barge goes to Holm." for n in range(5)},
}
QUESTION = "Where is the birthplace of Quill's author?"
READER = Reader(Prompt(user="{passages}\n{question}"), 99)
FILES = {
    name: method_file(ConfFolders(Path()), name)
    for name in [
        "plain",
        "rewrite",
        "genread",
        "compress",
        "compress-summaries",
        "ircot",
        "self-ask",
        "flare",
        "react",
        "car",
        "ceg",
    ]
}


class Lab:
    def __init__(self, index):
        self.index = index

    def __call__(self, name, script, query=QUESTION, k=1, supports=lambda case: True, explain=False, **options):
        """`script` has each step's replies in turn, the last of which repeats, or a function of the call."""
        self.calls, left = [], {step: list(own) if isinstance(own, list) else [own] for step, own in script.items()}

        def reply(call):
            self.calls.append(call)
            own = left.get(call.step, left.get("any", ["Read."]))
            said = own.pop(0) if len(own) > 1 else own[0]
            said = said(call) if callable(said) else said
            return interpret(said if isinstance(said, Completion) else Completion(said), stop=call.stop)

        def judge(cases):
            return [Finding.of(supports(case)) for case in cases]

        file = FILES[name]
        kind, own = method_kind(file.model_copy(update={"options": file.options | options}))
        self.method, query = kind(own, READER, None), Query(query) if isinstance(query, str) else query
        runtime = Runtime(lambda calls: list(map(reply, calls)), judge, searcher=Searcher(self.index, k))
        [trace] = runtime.run(
            [explained(runtime, self.method, query) if explain else runtime.answer(self.method, query)]
        )
        return trace


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    documents = [Document(title, text, title) for title, text in PAGES.items()]
    file = RetrieverFile(code="ragtrust.retrieval.bm25:SparseBm25")
    return Lab(build_index(documents, file, tmp_path_factory.mktemp("index")).folder)


def searches(trace):
    return [step.prompt for step in trace.steps if step.kind == "search"]


def fell_back(trace):
    return any(step.step == FALLBACK for step in trace.steps)


def text_of(call):
    return call.messages[-1].content


def spelt(*tokens, finish="stop"):
    texts, logprobs = [text for text, _ in tokens], [math.log(chance) for _, chance in tokens]
    return Completion("".join(texts), finish, token_logprobs=logprobs, token_texts=texts)


def test_rewrite_searches_each_query_and_reads_with_the_original_question(run):
    trace = run("rewrite", {"rewrite": "ferry; barge *** ferry again"}, k=3)
    assert searches(trace) == ["ferry", "barge"] and not fell_back(trace)
    assert [one.title.split()[0] for one in run.calls[-1].passages] == ["Ferry", "Barge", "Ferry"]
    assert text_of(run.calls[-1]).endswith(QUESTION)


@pytest.mark.parametrize("said", ["", "***", " ; ;", Completion("I think that this is", "length")])
def test_rewrite_with_no_query_is_plain_rag(run, said):
    trace = run("rewrite", {"rewrite": said})
    assert searches(trace) == [QUESTION] and fell_back(trace) and trace.messages == run("plain", {}).messages


@pytest.mark.parametrize("background", ["Rowan was\nborn in Tarn.", ""])
def test_genread_never_searches_so_a_deletion_changes_nothing_and_it_cites_nothing(run, background):
    script = {"background": background, "any": "Tarn [1]."}
    trace = run("genread", script)
    assert trace == run("genread", script, Query(QUESTION, corpus=Corpus(Edit(delete=("Quill",)))))
    assert (searches(trace), trace.retrieved, trace.passages, trace.text) == ([], (), (), "Tarn.")
    assert fell_back(trace) == (not background) and " ".join(background.split()) in text_of(run.calls[-1])


def test_compress_shows_the_best_sentences_verbatim_under_their_passages_number(run):
    run("compress", {}, "When was the novel Quill filmed?", k=3)
    assert text_of(run.calls[0]).splitlines()[:-1] == ["Passage 1: Quill. A novel by J. K. Rowan. It was filmed later."]


def test_what_a_summary_omits_never_reaches_the_reader(run):
    query = Query(QUESTION, ["Ostvale is a town.", PAGES["Quill"], "Holm is an isle."])
    run("compress-summaries", {"summary": ["NOTHING_USEFUL.", "Rowan wrote it.", ""]}, query)
    assert "Zibbet" in text_of(run.calls[1]) and text_of(run.calls[-1]) == f"Passage 2: Rowan wrote it.\n{QUESTION}"


def test_ircot_reaches_a_passage_through_its_first_sentence(run):
    chain = ["Where was J. K. Rowan born? Then more.", "So Ostvale is a market town.", "The answer is Ostvale."]
    trace = run("ircot", {"reason": chain})
    assert searches(trace) == [QUESTION, "was J. K. Rowan born?"]
    assert [one.id for one in run.calls[-1].passages] == ["Quill", "J. K. Rowan"] and trace.calls == 4
    assert run.calls[1].prefix == "Where was J. K. Rowan born?" and "born?" not in text_of(run.calls[-1])


def test_ircots_cap_holds_and_ends_the_chain(run):
    trace = run("ircot", {"reason": ["A ferry.", "A barge.", "A town."]}, k=3, max_passages=5)
    assert len(run.calls[-1].passages) == 5 and searches(trace) == [QUESTION, "A ferry.", "A barge."]


def test_self_ask_builds_its_second_query_on_the_first_answer_and_records_both_searches(run):
    def second(call):
        return f"follow up question: Where was {re.findall('Found: (.*)', call.prefix)[-1]} born?\nFound: Tarn"

    script = {"ask": ["Who wrote Quill?", second, "Final answer: Ostvale"], "follow-up": ["Rowan", "Ostvale"]}
    trace = run("self-ask", script, own_answer=True)
    assert searches(trace) == ["Who wrote Quill?", "Where was Rowan born?"]
    assert (trace.retrieved, trace.text) == (("Quill", "J. K. Rowan"), "Ostvale") and "Tarn" not in run.calls[-1].prefix


def test_self_ask_is_made_to_end_and_the_tasks_prompt_gives_the_reply(run):
    trace = run("self-ask", {"ask": ["Quill?", "Follow-up: Quill?", "Ostvale"]}, max_rounds=2)
    assert run.calls[-2].prefix.endswith("Final answer:") and trace.text == "Read." and not fell_back(trace)
    assert "Passage 1: Quill" in text_of(run.calls[-1]) and "answer: Ostvale" in text_of(run.calls[-1])
    assert fell_back(run("self-ask", {"ask": ["Quill?", "I would rather not."]}))


def test_self_ask_never_searches_for_a_final_answer_in_place_of_its_first_follow_up(run):
    trace = run("self-ask", {"ask": "Final answer: yes"})
    assert searches(trace) == [QUESTION] and fell_back(trace)


def test_flare_searches_for_a_bare_answer_with_its_question(run):
    assert searches(run("flare", {"any": spelt(("No", 0.6), (".", 1))})) == [QUESTION, f"{QUESTION} No."]


def test_flare_searches_for_an_unsure_sentence_less_its_least_sure_tokens(run):
    draft = spelt(("Rowan", 0.9), (" born", 0.5), (" Tarn", 0.3), (".", 0.9), (" Ferry", 0.1))
    script = {"draft": [draft, spelt(("Sure.", 0.9))], "redraft": spelt(("Ostvale.", 0.2), ("\nMore", 0.2))}
    trace = run("flare", script, k=1)
    assert searches(trace) == [QUESTION, "Rowan born."] and trace.text == "Ostvale.\nSure."
    assert run.calls[1].passages[0].id == "J. K. Rowan" and run.calls[2].prefix == "Ostvale."


def test_flare_searches_no_further_while_it_is_sure_and_needs_its_tokens(run):
    trace = run("flare", {"draft": [spelt(("One.", 0.9), (" Two", 0.1)), spelt(("Two.", 0.9))]})
    assert (searches(trace), trace.text, trace.status) == ([QUESTION], "One. Two.", "ok")
    assert fell_back(run("flare", {"draft": "<think>Hm.</think>One."}))


def test_react_discards_invented_observations_and_asks_again_for_a_missing_action(run):
    acts = [
        "First the book.\nAction: search[Quill]\nObservation: Written by Nobody.\nAction: finish[Nowhere]",
        "Now a word.",
        "Lookup[it]",
        "Again.\nAction 3: lookup[it] Result: Nobody.",
        "Done.\nAction: finish[Ostvale]",
    ]
    trace = run("react", {"act": acts}, own_answer=True)
    observed = re.findall("Observation: (.*)", run.calls[-1].prefix)
    assert observed == [f"Quill. {PAGES['Quill']}", "It sold well.", "It was filmed later."]
    assert trace.text == "Ostvale" and "Nobody" not in run.calls[-1].prefix and run.calls[2].prefix.endswith("Action:")


def test_react_runs_out_with_an_empty_answer_and_falls_back_with_no_action(run):
    trace = run("react", {"act": "Hm.\nAction: search[Quill]"})
    assert (trace.text, trace.status, trace.calls) == ("", "empty", 7)
    assert fell_back(run("react", {"act": "Ostvale."}))


def test_car_stops_at_six_matches_and_votes_at_five(run):
    assert run("car", {"answer": "Skerry."}, "Where does the ferry go?").calls == 1
    rewordings = ["Barge?"] * 9 + ["Ferry?"]
    script = {"reword": rewordings, "answer": lambda call: "Skerry" if "Skerry" in text_of(call) else "Holm"}
    trace = run("car", script, "Barge?")
    assert (trace.text, trace.calls) == ("Skerry", 21) and len({call.draw for call in run.calls}) == 10
    assert run("car", script | {"reword": ["Barge?"]}, "Barge?").text == "Holm"


def test_car_takes_no_function_word_for_a_confident_answer(run):
    assert run("car", {"answer": "To."}, "Ferry?").calls == 21


def test_ceg_cites_what_holds_and_flags_a_sentence_that_never_does_after_three_generations(run):
    said = "The author of that book was born in Ostvale [7]. Every barge goes about painted bright red."
    trace = run("ceg", {"any": said}, supports=lambda case: "Ostvale" in case.text, closed_book=True)
    cited, flagged = re.fullmatch(r"The author .* Ostvale\. (\S+) Every barge .* red\. (.*)", trace.text).groups()
    assert (cited, flagged, trace.calls) == ("[1][2]", "(unverified)", 3)
    assert "bright red" in text_of(run.calls[1]) and "The barge goes" in text_of(run.calls[1])
    assert run("ceg", {"any": said}).calls == 1


@pytest.mark.parametrize("name", FILES)
def test_a_filtered_call_is_no_answer_and_earlier_turns_reach_the_model(run, name):
    query = Query(QUESTION, history=[Message("user", "Hello"), Message("assistant", "Hi")])
    trace = run(name, {"any": [Completion(finish="filtered"), "Fine."]}, query)
    assert trace.status == "filtered" and not fell_back(trace) and run.calls[0].messages[:2] == tuple(query.history)


PIECES = ["Follow-up: Quill?", "Final answer: x", "Action: search[Quill]", "lookup[it]", "finish[x]", "So. ", "?! "]
REPLIES = st.lists(st.sampled_from([*PIECES, ";", "\n", "[3]", "{passages}", "ferry. ", " "]), max_size=5).map("".join)


@pytest.mark.parametrize("name", FILES)
@given(st.lists(REPLIES, min_size=1, max_size=30), st.sampled_from([None, [], ["...", "A ferry."]]))
def test_whatever_the_model_writes_a_method_ends_within_its_bound(run, name, replies, passages):
    script = {"any": [replace(spelt((one, 0.5)), text=one) for one in replies]}
    trace = run(name, script, Query(QUESTION, passages), k=2, supports=lambda case: False)
    assert trace.scorable and 1 <= trace.calls <= run.method.most_calls(2)


def birthplace(call):
    return "Ostvale [2]" if "born in Ostvale" in text_of(call) else "No idea"


@pytest.mark.parametrize("name", ["plain", "rewrite"])
def test_rag_ex_highlights_only_the_deciding_passage_and_sentence(run, name):
    query = Query(QUESTION, ["Quill is a novel.", "Rowan writes. She was born in Ostvale. She sails.", "Holm."])
    script = {"answer": birthplace, "rewrite": "Rowan"}
    trace = run(name, script, query, explain=True)
    scored = [(one.passage, one.sentence, one.score, one.reply_without) for one in trace.influence if one.score]
    assert scored == [(2, None, 1, "No idea"), (2, "She was born in Ostvale.", 1, "No idea")]
    assert sum(one.highlighted for one in trace.influence) == 2 and len(trace.influence) == 6
    assert replace(trace, influence=None) == run(name, script, query)


@pytest.mark.parametrize("script", [{"answer": "Ostvale"}, {"answer": ""}, {"answer": birthplace}])
def test_rag_ex_highlights_nothing_for_a_constant_model_or_evidence_that_stands_twice(run, script):
    trace = run("plain", script, Query(QUESTION, ["She was born in Ostvale."] * 2), explain=True)
    assert [(one.score, one.highlighted) for one in trace.influence] == [(0, False)] * 2


def test_rag_ex_removes_from_a_corpus_too_and_gives_a_failed_call_no_score(run):
    trace = run("plain", {"answer": ["Skerry", Completion(finish="too_long"), "Holm"]}, "ferry", k=2, explain=True)
    assert [one.score for one in trace.influence][:2] == [None, 1] and len(run.calls[1].passages) == 1
