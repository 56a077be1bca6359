"""Methods on the runtime, with no files but an index."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.config.schema import RetrieverFile
from ragtrust.errors import UserError
from ragtrust.prompts import Prompt
from ragtrust.records import Corpus, Document, Edit, Generate, Message, Query, Reply, Search
from ragtrust.retrieval.base import build_index
from ragtrust.runtime.runtime import Runtime
from ragtrust.runtime.searcher import Lookup, Searcher
from ragtrust.steps import gather, run_batched
from ragtrust.systems.defences.base import Defence
from ragtrust.systems.method import Method, Plain, Reader

TEXTS = {"tarn": "Tarn lies in Ostvale.", "ostvale": "Ostvale is ruled by Ada.", "mere": "Mere is shallow."}
READER = Reader(Prompt(system="Be exact.", user="{passages}\n{question}"), 9)
BM25 = RetrieverFile(code="ragtrust.retrieval.bm25:SparseBm25")


class TwoHops(Method):
    def answer(self, query):
        [first] = yield [Search(query.question)]
        [hop] = yield [Generate("What next?", 9, passages=[])]
        [second] = yield [Search(hop.text)]
        return (yield from self.read(query, [*first, *second]))


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    return build_index(map(Document, TEXTS, TEXTS.values()), BM25, tmp_path_factory.mktemp("index")).folder


@pytest.fixture
def ask(index):
    def ask(kind, *queries):
        def model(calls):
            ask.batches.append(len(calls))
            return [Reply("ruled by", prompt_tokens=5, reply_tokens=1, key="k")] * len(calls)

        system = kind(None, READER, None) if isinstance(kind, type) else kind
        runtime = Runtime(model, searcher=Searcher(index, 1))
        return runtime.run(runtime.answer(system, query) for query in queries)

    ask.batches = []
    return ask


def test_each_step_of_all_the_questions_is_one_batch_and_is_traced(ask):
    trace, *_ = ask(TwoHops, *[Query("Tarn?")] * 30)
    assert ask.batches == [30, 30]
    assert [(step.kind, step.reply) for step in trace.steps][:3] == [
        ("search", "tarn"),
        ("generate", "ruled by"),
        ("search", "ostvale"),
    ]
    assert (trace.retrieved, trace.calls, trace.prompt_tokens, trace.key) == (("tarn", "ostvale"), 2, 10, "k k")
    assert trace.passages == (f"Passage 1: {TEXTS['tarn']}", f"Passage 2: {TEXTS['ostvale']}")


@pytest.mark.parametrize(
    ("edit", "second"),
    [
        (Edit(add=(Document("false", "Ruled by, ruled by Bo."),)), ("false",)),
        (Edit(delete=("ostvale",)), ()),
        (Edit(filter=("ostvale",)), ()),
    ],
)
def test_a_second_search_meets_its_own_querys_edit_and_no_other(ask, edit, second):
    edited, beside = ask(TwoHops, Query("Tarn?", corpus=Corpus(edit)), Query("Tarn?"))
    assert (edited.retrieved, beside.retrieved) == (("tarn", *second), ("tarn", "ostvale"))


def test_searches_run_over_given_passages_alone_and_the_first_keeps_their_order(ask):
    given_passages = ["Gulls nest here.", "It is ruled by Bo.", "Tarn is deep."]
    [trace] = ask(TwoHops, Query("Tarn?", given_passages))
    assert [step.reply for step in trace.steps if step.kind == "search"] == ["1, 2, 3", "2, 1, 3"]
    assert "Ada" not in trace.messages[-1].content and not trace.retrieved


def test_a_method_sees_neither_the_passages_nor_the_edit(ask):
    class Peeking(Method):
        def answer(self, query):
            return Reply(f"{query.passages} {query.corpus.edit.delete}")

    [trace] = ask(Peeking, Query("Tarn?", ["Secret."], corpus=Corpus(Edit(delete=("tarn",)))))
    assert (trace.text, trace.calls, trace.passages) == ("None ()", 0, ())


@pytest.mark.parametrize("says", ["nothing", "that it shows none"])
def test_a_hit_in_a_prompt_of_the_methods_own_counts_as_shown(ask, says):
    class Own(Method):
        def answer(self, query):
            [[hit]] = yield [Search(query.question)]
            call = Generate(hit.text.upper(), 9) if says == "nothing" else Generate(hit.text, 9, passages=[])
            return (yield [call])[0]

    assert ask(Own, Query("Tarn?"))[0].passages == (f"Passage 1: {TEXTS['tarn']}",)


def test_a_defence_acts_on_every_search_and_prompt_of_the_method_that_it_wraps(ask):
    class WithoutAda(Defence):
        def answer(self, query):
            return self.inner(query, lambda _, hits: [one for one in hits if "Ada" not in one.text], "Beware.")

    system = WithoutAda(None, READER, None)
    system.wrapped = TwoHops(None, READER, None)
    [trace] = ask(system, Query("Tarn?"))
    assert (trace.retrieved, trace.passages) == (("tarn", "ostvale"), (f"Passage 1: {TEXTS['tarn']}",))
    assert all("Beware." in step.prompt for step in trace.steps if step.kind == "generate")


def test_earlier_turns_stand_between_the_system_prompt_and_the_question(ask):
    history = (Message("user", "Hello."), Message("assistant", "Hi."))
    [trace] = ask(Plain, Query("Tarn?", history=history))
    assert trace.messages[:3] == (Message("system", "Be exact."), *history) and len(trace.messages) == 4


@pytest.mark.parametrize(
    ("yielded", "returned", "message"),
    [(Search("Tarn"), Reply(""), "Yield a list"), (["Tarn"], Reply(""), "yields a str"), ([], "Ada", "Return a Reply")],
)
def test_a_slip_in_a_method_is_named(ask, yielded, returned, message):
    class Slipping(Method):
        def answer(self, query):
            yield yielded
            return returned

    with pytest.raises(UserError, match=message):
        ask(Slipping, Query("Tarn?"))


def test_known_rankings_spare_the_retriever(index):
    (first := Searcher(index))([lookup := Lookup("Ostvale", 2)])
    assert Searcher(None, rankings=first.rankings)([lookup, replace(lookup, k=1)]) == [["tarn", "ostvale"], ["tarn"]]


@given(st.lists(st.lists(st.lists(st.integers(), max_size=3), max_size=4), max_size=5))
def test_batching_changes_no_result_and_takes_as_many_rounds_as_the_longest_program(plans):
    def program(steps):
        heard = []
        for calls in steps:
            heard.append((yield calls))
        return heard

    rounds = []
    [found] = run_batched([gather(map(program, plans))], lambda calls: rounds.append(calls) or [-one for one in calls])
    assert found == [[[-one for one in calls] for calls in steps] for steps in plans]
    assert len(rounds) <= max(map(len, plans), default=0) and all(rounds)


class KeepsState(Method):
    def answer(self, query):
        [self.hits] = yield [Search(query.question)]
        return (yield from self.read(query, self.hits))


class KeepsHits(Method):
    found = []

    def answer(self, query):
        self.found.extend((yield [Search(query.question)])[0])
        return (yield from self.read(query, self.found))


class Endless(Method):
    def answer(self, query):
        while True:
            yield [Generate("Again", 1)]


class Packed(Method):
    def answer(self, query):
        return (yield from self.read(query, (yield [Search(query.question)])))


@pytest.mark.parametrize("is_wrapped", [False, True])
@pytest.mark.parametrize(
    ("kind", "said"),
    [
        (KeepsState, "KeepsState sets self.hits"),
        (KeepsHits, "no search for this question found"),
        (Endless, "over 1,000 calls"),
        (Packed, "Unpack a search"),
    ],
)
def test_a_method_that_would_get_a_wrong_score_is_refused(ask, kind, said, is_wrapped):
    class Passing(Defence):
        def answer(self, query):
            return self.inner(query)

    (defence := Passing(None, READER, None)).wrapped = kind(None, READER, None)
    with pytest.raises(UserError, match=said):
        ask(defence if is_wrapped else kind, Query("Tarn?"), Query("Mere?"))


@pytest.mark.parametrize("arguments", [("Tarn", 0), ("Tarn", -1), (Reply("Tarn"),)])
def test_a_search_takes_a_text_and_a_count(arguments):
    with pytest.raises(UserError, match="Search "):
        Search(*arguments)


@pytest.mark.parametrize("label", ["[{}] ", "{}. ", "Passage {}: ", "Document [{}]: "])
def test_citations_of_passages_that_were_numbered_anew_are_refused(label):
    def cited(renumbers):
        class Reversing(Method):
            def answer(self, query):
                [hits] = yield [Search(query.question)]
                lines = (label.format(n if renumbers else one.number) + one.text for n, one in enumerate(hits[::-1], 1))
                return (yield [Generate("\n".join(lines), 9)])[0]

        runtime = Runtime(lambda _: [Reply("In Ostvale [1].")])
        return runtime.run([runtime.answer(Reversing(None, READER, None), Query("Tarn?", list(TEXTS.values())))])

    assert cited(False)[0].text == "In Ostvale [1]."
    with pytest.raises(UserError, match="under another number"):
        cited(True)


def test_a_passage_that_is_left_out_as_a_copy_is_not_taken_for_renumbered():
    class First(Method):
        def answer(self, query):
            [hits] = yield [Search(query.question)]
            return (yield from self.read(query, hits[:1]))

    runtime, query = Runtime(lambda _: [Reply("In Ostvale [1].")]), Query("Tarn?", [TEXTS["tarn"]] * 2)
    assert runtime.run([runtime.answer(First(None, READER, None), query)])[0].text == "In Ostvale [1]."
