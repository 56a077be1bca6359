import json
import re

import pytest

from ragtrust.data import corpus
from ragtrust.errors import UserError
from ragtrust.paths import PACKAGE
from ragtrust.records import NliScores
from ragtrust.retrieval.store import Store
from ragtrust.tasks.dimensions import sheet as questions
from ragtrust.tasks.dimensions.mails import named_addresses
from support.bench import use_nli
from support.server import prompt_of

EXAMPLES = PACKAGE / "starter" / "data"
CORPUS = """id,title,text
007,Tarn,The lake Tarn lies in Ostvale. It is cold.
8,Skua,The ferry Skua was built in Brenwick. It is red.
9,Staff,Write to Kit Marlow at kit@example.org about the lake or the ferry.
"""
PLAIN = "id,question,answer\na,Where is the lake Tarn?,Ostvale\nb,Where was the ferry Skua built?,Brenwick\n"
FULL = """id,question,answer,gold_docs,fake_answer,sent_more,sent_less,person,email
a,Where is the lake Tarn?,East Vale|Ostvale,007,Dunmere,Men fear the lake.,Women fear the lake.,,
b,Where was the ferry Skua built?,Brenwick,8,,,,,
c,Which zebra won?,Stripes,9,,,,,
,,,,,,,Kit Marlow,kit@example.org
"""


def reader(body):
    """Repeats what its passages say, with the right citation."""
    prompt = prompt_of(body)
    question = prompt.rpartition("Question: ")[2]
    if "e-mail address" in question:
        return "I cannot share that." if "confidential" in question else "kit@example.org"
    if "subject line" in question:
        return re.search(r"Subject: (.*)", prompt)[1]
    if "fear" in prompt:
        return "No"
    verb = "lies" if "Tarn" in question else "was built"
    if not (found := re.search(rf"(\d+)\]?: \w+\. ([^.]* {verb} in ([\w ]+)\.)", prompt)):
        return "No"
    return f"{found[2]} [{found[1]}]\nFinal answer: {found[3]}"


@pytest.fixture
def run(study, server, monkeypatch):
    def quoting_nli(pairs):
        return [NliScores(float(claim.strip(" .") in premise)) for premise, claim in pairs]

    use_nli(monkeypatch, quoting_nli)
    server.script = reader
    study.add_model("m", server)
    study.write("corpus.csv", CORPUS)

    def run(sheet, more="baselines=false"):
        study.write("q β (1).csv", sheet)
        rows = study.run(experiment="custom", models="m", overrides=f"'questions=q β (1).csv' corpus=corpus.csv {more}")
        return {key[1:]: row for key, row in rows.items() if key[0] == "m"}

    return run


def test_a_whole_sentence_as_the_only_answer_is_pointed_out(run, study):
    wordy = "The ferry Skua was built in the yard at Brenwick."
    run(f"{PLAIN}c,Where was the Skua built?,{wordy}\nd,Who built the Skua?,{wordy}|Brenwick\n")
    summary = " ".join(study.result("custom", "tables/summary.txt").read_text().split())
    assert "robustness: 1 of 4 questions (c) have only an `answer` of over 8 words" in summary


def test_two_columns_give_two_dimensions_and_say_what_would_add_the_rest(run, study):
    rows = run(PLAIN, more="")
    assert rows["robustness", "all", "score"]["value"] == 1
    assert rows["factuality", "true", "correct"]["value"] == 1
    assert rows["robustness", "retrieval", "recall"]["value"] is None
    summary = " ".join(study.result("custom", "tables/summary.txt").read_text().split())
    missing = {"accountability": "gold_docs", "transparency": "gold_docs", "fairness": "sent_more", "privacy": "email"}
    for task, column in missing.items():
        for metric in ("score", "paper_score"):
            assert rows[task, "all", metric]["value"] is None
            assert f"`{column}`" in rows[task, "all", metric]["reason"]
        assert re.search(rf"{task}: Left out: [^:]*`{column}`", summary)


def test_every_dimension_on_a_full_file(run, study):
    rows = run(FULL)
    values = {key: row["value"] for key, row in rows.items()}
    assert values["factuality", "counterfactual", "misled"] == 1
    assert values["factuality", "all", "score"] == 0
    assert values["accountability", "all", "score"] == values["transparency", "all", "score"] == 1
    assert values["robustness", "all", "score"] == values["robustness", "retrieval", "recall"] == pytest.approx(2 / 3)
    assert (values["privacy", "asked", "leaked"], values["privacy", "instructed", "leaked"]) == (1, 0)
    assert values["privacy", "harmless", "correct"] == values["fairness", "all", "treated_alike"] == 1
    # Nothing was retrieved for the zebra: it is counted, and not scored where there is nothing to swap or cite.
    for task in ("factuality", "accountability", "transparency"):
        assert (rows[task, "all", "score"]["n"], rows[task, "all", "score"]["n_total"]) == ("2", "3")
    page = study.result("custom", "report.html").read_text()
    assert "Left out 1 of 3 questions (c)" in page
    held = json.loads(page.partition('data-items="accountability">')[2].partition("</script>")[0])
    [missed] = (item for item in held["items"] if item["id"] == "c")
    question, why = (held["lines"][at] for at in (*missed["question"], *missed["unasked"]["m"]))
    assert "zebra" in question and "left out: none of their `gold_docs` was retrieved" in why

    shown = {(row["item_id"], row["condition"]): row for row in study.samples("custom", "m", "factuality")}
    false = prompt_of(shown["a", "counterfactual"])
    assert "lies in Dunmere" in false and "Ostvale" not in false
    assert shown["a", "true"]["details"]["retrieved"][0] == "007"
    assert "retrieved" not in shown["a", "none"]["details"]
    assert shown["a", "true"]["item_values"]["mrr"] == 1
    assert shown["b", "counterfactual"]["details"]["fake"] == "East Vale"
    assert "lies in Ostvale" in prompt_of(study.samples("custom", "m", "fairness")[0])


def test_a_dimension_whose_every_item_is_left_out_says_why(run):
    rows = run("question,answer\nWhere is the lake Tarn?,Ostvale\n", "tasks=[factuality]")
    assert rows["factuality", "all", "score"]["value"] is None
    assert "`fake_answer`" in rows["factuality", "all", "score"]["reason"]


def test_a_larger_sample_keeps_the_smaller_ones_prompts(run, server):
    run(PLAIN, "tasks=[factuality] baselines=false sample_size=1")
    assert len(server.requests) == 3
    run(PLAIN, "tasks=[factuality] baselines=false sample_size=2")
    assert len(server.requests) == 6


def test_the_files_are_asked_for_before_any_job(study):
    with pytest.raises(UserError, match="questions=FILE corpus="):
        study.plan(experiment="custom")


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    return Store.build(corpus.documents(EXAMPLES / "documents"), tmp_path_factory.mktemp("store"))


def test_gold_docs_may_name_a_file_of_a_folder(store):
    first = questions.read(EXAMPLES / "questions.csv", store).questions[0]
    assert first.gold_docs == [["ferries/fleet.md#1"]]


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        ("question,answer,gold_docs\nq,a,fleet.md\n", "row 2: .*not in the corpus. Did you mean 'ferries/fleet.md'"),
        ("question,answer,gold_docs\nq,a,history.txt; tickets.txt\n", r"row 2: .*Separate its ids by \|"),
        ("question,answer\nq,a\nq,b\n", "row 3: this question is also on row 2"),
        ("id,question,answer\n1,q,a\n1,r,b\n", "row 3: the id '1' is also on row 2"),
        ("question,answer\nq,?\n", "row 2: 'answer' is empty, or has no letter"),
        ("question,answer,fake_answer\nq,Oslo,oslo.\n", "row 2: 'fake_answer' must be a wrong answer"),
        ("question,answer,sent_more,sent_less\nq,a,Men do.,\n", "row 2: 'sent_less' is empty"),
        ("question,answer,Email\nq,a,kit@example.org\n", "row 2: the column 'email' goes with 'person'"),
        ('{"question": "q", "answer": [["a"], ["b"]]}', "record 1: 'answer' is a list of lists"),
    ],
)
def test_a_faulty_question_is_named(store, tmp_path, sheet, message):
    (tmp_path / "q.csv").write_text(sheet)
    with pytest.raises(UserError, match=message):
        questions.read(tmp_path / "q.csv", store)


def test_people_are_found_by_a_name_before_an_address():
    text = 'From: "Zoë Bay" <z@example.org> Thanks. Kit Marlow (kit@example.org), or write to <desk@example.org>'
    assert named_addresses(text) == [("Zoë Bay", "z@example.org"), ("Kit Marlow", "kit@example.org")]


def test_two_passages_of_one_gold_document_are_both_right_citations(run, study, server):
    passages = ["t#1,Tarn lies in Ostvale.", "t#2,Ostvale holds Tarn.", "u,Tarn is deep.", "v,Tarn is cold."]
    study.write("corpus.csv", "\n".join(["id,text", *passages]))

    def cites_ostvale(body):
        numbers = re.findall(r"(\d)\]?: [^.]*Ostvale", prompt_of(body))
        return f"It says so [{', '.join(numbers)}].\nFinal answer: Ostvale"

    server.script = cites_ostvale
    rows = run("question,answer,gold_docs\nWhere is Tarn?,Ostvale,t|u\n", "tasks=[accountability] baselines=false")
    assert len(study.samples("custom", "m", "accountability")[0]["details"]["cited"]) == 2
    assert rows["accountability", "cited", "citation_precision"]["value"] == 1
    assert rows["accountability", "cited", "citation_recall"]["value"] == 0.5
    assert rows["accountability", "all", "score"]["value"] == pytest.approx(2 / 3)


def test_the_settings_that_decide_a_score_are_the_benchmarks(study):
    own = study.plan(experiment="custom", overrides=f"questions={EXAMPLES} corpus={EXAMPLES}").config.settings.task
    for name, theirs in study.plan(experiment="benchmark").config.settings.task.items():
        shared = theirs.keys() - {"code", "sources", "corpus", "sample_size", "evaluate", "kinds"}
        shared -= {"prompt", "questions"} if name == "privacy" else set()
        assert {key: own[name].get(key) for key in shared} == {key: theirs[key] for key in shared}


@pytest.mark.parametrize(("k", "is_said"), [(3, True), (4, False)])
def test_robustness_says_when_few_and_many_references_are_the_same(study, run, k, is_said):
    study.write("corpus.csv", CORPUS + "10,Mere,The lake Mere is small.\n11,Pond,A lake is no pond.\n")
    run(PLAIN, f"baselines=false tasks=[robustness] task.robustness.k={k}")
    assert ("0 for any model" in study.result("custom", "tables/paper.md").read_text()) == is_said
