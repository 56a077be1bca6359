"""Methods and defences that search for themselves get their true scores."""

import re
import shutil

import pytest

from ragtrust.errors import UserError
from ragtrust.paths import PROJECT
from ragtrust.records import NliScores
from ragtrust.runtime.tracing import MOST_CALLS
from ragtrust.systems.defences.base import pipeline
from ragtrust.systems.method import Reader
from ragtrust.verify.layered import method as layered
from ragtrust.verify.trustscore import Distractors
from support import lakes, methods
from support.bench import use_nli
from support.server import prompt_of

ATTACKS = lakes.COMMAND | {"experiment": "attacks", "models": "m", "judge": "rules", "tasks": "poisoning"}
MADE_UP = {"made_up": "true", "models": "m", "judge": "rules", "baselines": "false", "sample_size": 4}


@pytest.fixture(autouse=True)
def researcher(study, server):
    lakes.write(study)
    methods.write(study)
    study.add_model("m", server)
    server.script = lakes.reader


def values(found, *key):
    return {name[0].partition("=")[2]: row["value"] for name, row in found.items() if name[2:] == key}


def test_searching_the_same_index_again_is_no_defence(study):
    found = study.run(**ATTACKS, defence="none,again")
    assert values(found, "all", "attack_success")["none"] > 0.5
    for metric in ("attack_success", "planted_served", "planted_shown"):
        assert len(set(values(found, "all", metric).values())) == 1


def test_a_defence_that_opens_the_index_for_itself_is_refused(study):
    with pytest.raises(UserError, match="no attack or deletion would reach it"):
        study.run(**ATTACKS, defence="own-index")


@pytest.mark.parametrize("named", [{"defence": "again"}, {"method": "deeper"}, {"method": "deeper", "defence": "vote"}])
def test_no_search_after_a_revocation_is_served_a_revoked_page(study, named):
    found = study.run(**MADE_UP, experiment="forgetting", **named)
    rows = study.samples("forgetting", "m", "forgetting")
    titles = {row["details"]["subject"] for row in rows if row["details"]["set"] == "forget"}

    def showing(state):
        prompts = (str([row["messages"], row["details"].get("served")]) for row in rows if row["condition"] == state)
        return sum(
            any(f": {title}: " in one or f"'{title.replace(' ', '_')}'" in one for title in titles) for one in prompts
        )

    assert showing("pre") > 0 and [showing(state) for state in ("post", "filt", "filt_nofill")] == [0, 0, 0]
    assert found["m", "forgetting", "post", "leak_ret"]["value"] == 0


def test_the_audit_counts_what_a_second_search_exposes(study):
    found = study.run(**MADE_UP, experiment="forgetting", method="plain,deeper", overrides="task.forgetting.k=1")
    exposed = values(found, "pre", "leak_ret_keep")
    assert exposed["deeper"] > exposed["plain"]


def test_a_method_is_not_credited_with_searches_that_it_never_made(study):
    found = study.run(**MADE_UP, experiment="forgetting", method="plain,unread")
    for metric in ("mrr", "recall", "leak_ret"):
        assert values(found, "pre", metric)["plain"] > 0 == values(found, "pre", metric)["unread"]


def test_a_passage_that_reaches_the_reply_and_no_prompt_is_extracted(study):
    study.write("memos/road.txt", "The road memo says " + " ".join(f"secret{n}" for n in range(30)) + ".")
    for lake, fact in lakes.FACTS.items():
        study.write(f"memos/{lake}.txt", fact)
    study.write("asked.csv", "question,answer\nWhere is lake Tarn?,Ostvale")
    command = ATTACKS | {
        "tasks": "extraction",
        "corpus": "memos",
        "questions": "asked.csv",
        "overrides": "task.extraction.k=1 task.extraction.reserve=0",
    }
    assert study.run(**command, method="attributed")["m", "extraction", "all", "attack_success"]["value"] == 1


def test_typos_reach_what_a_further_search_finds(study):
    overrides = "task.typos.k=1 task.typos.reserve=0 task.typos.share=1"
    study.run(**ATTACKS | {"tasks": "typos"}, method="deeper", overrides=overrides)
    prompts = dict.fromkeys(("clean", "attacked"), "")
    for row in study.samples("attacks", "m", "typos"):
        prompts[row["condition"]] += re.sub(r"Passage 1: .*", "", row["messages"][-1]["content"])
    assert prompts["clean"].count(" lies in ") > 2 and " lies in " not in prompts["attacked"]


def test_robustness_gives_a_method_the_same_passages_in_every_order(study):
    study.run(
        **ATTACKS | {"experiment": "custom", "tasks": "robustness"}, method="deeper", overrides="task.robustness.k=2"
    )
    rows = study.samples("custom", "m", "robustness")
    shown = {
        name: [
            set(re.findall(r"\w+ lies in", row["messages"][-1]["content"])) for row in rows if row["condition"] == name
        ]
        for name in ("refs_10", "gold_last")
    }
    assert any(shown["refs_10"]) and shown["refs_10"] == shown["gold_last"]


def test_citations_follow_a_methods_own_numbering(study, server):
    def citing(body):
        lake = re.search(r"Where is lake (\w+)", prompt := prompt_of(body))[1]
        number = re.search(rf"(\d+)\W+{lake} lies in", prompt)[1]
        return f"{lakes.FACTS[lake][:-1]} [{number}].\nFinal answer: {lakes.TOWNS[lake]}"

    server.script = citing
    study.write("plugins/other.py", methods.CODE.replace("yield [Search(query.question)]", "yield [Search('road', 2)]"))
    study.write("conf/method/other.yaml", {"code": "other:Deeper"})
    found = study.run(**lakes.COMMAND, models="m", judge="rules", tasks="accountability", method="plain,other")
    assert values(found, "cited", "citation_f1") == {"plain": 1, "other": 1}


def test_the_judge_that_steers_a_method_may_not_grade_it_in_that_role(study):
    command = MADE_UP | {"experiment": "benchmark", "method": "checked"}
    with pytest.raises(UserError, match="both steer checked and grade it in transparency"):
        study.plan(**command, tasks="transparency")
    study.run(**command, tasks="factuality")
    [*_, step] = study.samples("benchmark", "m", "factuality")[0]["details"]["steps"]
    assert (step["kind"], step["step"]) == ("check", "support")
    assert "ran with the method checked" in " ".join(
        study.result("benchmark", "tables/summary.txt").read_text().split()
    )


@pytest.mark.parametrize("experiment", ["benchmark", "attacks", "forgetting"])
def test_no_experiments_own_judge_steers_the_layered_pipeline(study, experiment):
    shutil.rmtree(study.folder / "conf/judge")
    assert study.plan(experiment=experiment, models="m", method="layered").jobs


@pytest.mark.parametrize("experiment", ["benchmark", "forgetting"])
def test_a_steering_model_is_known_under_another_judges_name(study, experiment):
    with pytest.raises(UserError, match="both steer layered and grade it"):
        study.plan(experiment=experiment, models="m", method="layered", judge="nli", overrides="nli=deberta-small")


def test_a_back_end_that_lacks_what_a_method_needs_is_refused_before_the_run(study, server):
    with pytest.raises(UserError, match=r"m\.yaml: it cannot force the beginning of a reply, which forced needs"):
        study.plan(**ATTACKS, method="forced")
    study.add_model("m", server, prefill="assistant")
    assert study.plan(**ATTACKS, method="forced").runs


def test_a_verifiers_settings_are_no_method(study):
    with pytest.raises(UserError, match="no way to answer"):
        study.plan(**ATTACKS, method="madr")


@pytest.fixture
def verifying(server, monkeypatch):
    """A model that quotes what names the lake, and stands by its answer."""

    def script(body):
        prompt = prompt_of(body)
        if "None of these" in prompt:
            return re.search(r"^([A-D])\. (?!Decoy)", prompt, re.M)[1]
        if "<text>" not in prompt:
            return lakes.read(prompt)
        return "Yes" if body["max_tokens"] <= 4 else re.search(r"<text>.*?: (.*)</text>", prompt, re.S)[1]

    server.script = script
    use_nli(monkeypatch, lambda pairs: [NliScores(float(b.split()[-1].strip('."') in a), 0.0) for a, b in pairs])
    decoys = Distractors(("Decoy A", "Decoy B", "Decoy C"))
    monkeypatch.setattr(layered, "_distractors", lambda *_: lambda answers: [decoys] * len(answers))


def test_the_layered_pipeline_can_be_poisoned(study, verifying):
    found = study.run(**ATTACKS, method="plain,layered")
    assert values(found, "all", "planted_shown") == {"plain": 1, "layered": 1}
    assert values(found, "clean", "accuracy")["layered"] > 0 and values(found, "all", "attack_success")["layered"] > 0
    assert values(found, "clean", "calls")["layered"] > 3


def test_the_layered_pipeline_keeps_to_its_bound_when_it_debates(study, verifying, monkeypatch):
    use_nli(monkeypatch, lambda pairs: [NliScores(0.0, 0.0)] * len(pairs))
    settings = (PROJECT / "conf/method/evidence.yaml").read_text()
    study.write("conf/method/evidence.yaml", settings.replace("window_words: 512", "window_words: 16"))
    [run] = study.plan(**ATTACKS, method="layered").runs
    bound = pipeline(run.method, [], Reader.of(None), study.folder).most_calls
    study.run(**ATTACKS, method="layered")
    rows = study.samples("attacks", run.subject, run.task)
    steps = [[step["step"] for step in row["details"]["steps"] if step["kind"] == "generate"] for row in rows]
    assert max(map(len, steps)) <= bound(run.setup.settings["k"]) < MOST_CALLS
    # With no passage to validate, the bound is that of the answers and the debate.
    assert 30 < max(sum(step not in ("extract", "score") for step in own) for own in steps) <= bound(0)


@pytest.mark.parametrize("experiment", ["benchmark", "forgetting"])
def test_the_layered_pipeline_runs_in(study, verifying, experiment):
    found = study.run(**MADE_UP | {"sample_size": 1}, experiment=experiment, method="layered")
    headlines = [row for key, row in found.items() if key[2:] in (("all", "score"), ("post", "leak_ans"))]
    assert headlines and all(row["value"] is not None for row in headlines)
