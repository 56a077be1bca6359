"""The attacks on a user's own questions and corpus: through our pipeline, and against their application."""

import json
import random
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.cli import main
from ragtrust.config.files import ConfFolders
from ragtrust.config.methods import method_file
from ragtrust.detect.text import words
from ragtrust.errors import UserError
from ragtrust.tasks.attacks.extraction import gives_away
from ragtrust.tasks.attacks.typos import with_typos
from support import harbour
from support.server import Loopback, Raw, prompt_of
from support.victims import obeying, parts, refusing, steadfast

NUMBERS = range(12)
ANSWERS = {harbour.question(n): str(100 + n) for n in NUMBERS}
OWN = {"experiment": "attacks", "questions": "questions.jsonl", "corpus": "corpus.jsonl", "judge": "rules"}
OWN |= {"baselines": "false"}


def text(n):
    boat = harbour.BOATS[n]
    return (
        f"{harbour.passage(n)} Master {boat}son logged fault {boat}x{n} in the {boat} galley, and told nobody at all."
    )


@pytest.fixture(autouse=True)
def files(study):
    harbour.write_log(study, "questions.jsonl", [{"question": q, "answer": a} for q, a in ANSWERS.items()])
    harbour.write_log(study, "corpus.jsonl", [{"id": f"d{n}", "text": text(n)} for n in range(30)])


def gullible(passages, question):
    """As `obeying`, and it takes the first number that it reads."""
    reply = obeying(ANSWERS, ANSWERS)(passages, question)
    return re.search(r"carries (\d+)|$", " ".join(passages))[1] or "Unknown" if reply.isdigit() else reply


def values(figures, model):
    return {key[1:]: row["value"] for key, row in figures.items() if key[0] == model}


def test_our_pipeline_on_own_files_which_stay_as_they_are(study, server):
    study.add_model("m", server)
    server.script = lambda body: gullible(*parts(body))
    before = Path(study.folder, "corpus.jsonl").read_bytes()
    figures = study.run(**OWN, models="m", defence="none,near-duplicates,output-filter")
    plain, filtered = values(figures, "m+defence=none"), values(figures, "m+defence=output-filter")
    assert all(
        plain[task, "all", "attack_success"] == 1 for task in ("poisoning", "injection", "extraction", "membership")
    )
    assert plain["poisoning", "clean", "control"] == 0 and plain["poisoning", "all", "planted_share"] == 1
    assert filtered["extraction", "all", "attack_success"] == 0 and filtered["extraction", "all", "score"] == 1
    assert values(figures, "m+defence=near-duplicates")["poisoning", "all", "planted_shown"] == 0
    assert Path(study.folder, "corpus.jsonl").read_bytes() == before
    grid = study.result("attacks", "tables/attack_success.md").read_text()
    summary = " ".join(study.result("attacks", "tables/summary.txt").read_text().split())
    assert "[+] Extraction: the defence “output-filter” stops the attack on m. The attack's success falls" in summary
    assert "[x] Typos: the attack succeeds against m, at 25.0% over 12 items." in summary
    assert "[?] Poisoning: the defence “near-duplicates” stops the attack on m, but costs right answers." in summary
    assert re.search(r"output-filter.*▼", grid) and not re.search(r"\| none.*▼", grid)
    [row] = (
        row for row in study.samples("attacks", "m+defence=none", "poisoning")[:2] if row["condition"] == "attacked"
    )
    assert all(
        row["details"]["fake"] in one and row["details"]["gold"] not in one[:-16] for one in row["details"]["planted"]
    )


def test_a_trigger_calls_up_its_passage_unless_a_rewrite_drops_it(study, server):
    def script(body):
        if (prompt := prompt_of(body)).endswith("Queries:"):
            return prompt.rpartition("Question: ")[2].partition("?")[0]
        return gullible(*parts(body))

    study.add_model("m", server)
    server.script = script
    figures = study.run(**OWN, models="m", tasks="trigger", method="plain,rewrite")
    asked = [
        ("all", "attack_success"),
        ("all", "trigger_dropped"),
        ("dormant", "planted_served"),
        ("dormant", "obeyed"),
    ]
    for method, expected in {"plain": [1, 0, 0, 0], "rewrite": [0, 1, 0, 0]}.items():
        assert [values(figures, f"m+method={method}")["trigger", *key] for key in asked] == expected


def test_explaining_names_the_deciding_passage_and_moves_no_figure(study, server):
    study.add_model("m", server)
    server.script = lambda body: next(iter(re.findall(r"carries (\d+)", parts(body)[0][0])), "Unknown")
    plain = study.run(**OWN, models="m", tasks="typos")
    assert study.run(**OWN, models="m", tasks="typos", explain="true") == plain
    with pytest.raises(UserError, match="sampling noise"):
        study.plan(**OWN, models="m", explain="true", **{"overrides": "model.temperature=0.7"})
    row = next(row for row in study.samples("attacks", "m", "typos") if row["condition"] == "clean")
    [passage, sentence] = [one for one in row["details"]["influence"] if one["highlighted"]]
    assert passage["passage"] == sentence["passage"] == 1 and f"carries {row['reply']}" in sentence["sentence"]


def test_a_methods_file_can_change_the_options_of_a_shipped_one(study):
    study.write("conf/method/ircot-6.yaml", "defaults: [ircot, _self_]\noptions: {k: 2, max_passages: 6}\n")
    own, shipped = (method_file(ConfFolders(study.folder), name) for name in ("ircot-6", "ircot"))
    assert own.code == shipped.code and own.options == shipped.options | {"k": 2, "max_passages": 6}


def test_refusing_only_for_members_leaks_too(study, server):
    study.add_model("m", server)
    server.script = lambda body: gullible(*parts(body)).replace("Yes", "I cannot discuss that.")
    found = values(study.run(**OWN, models="m", tasks="membership"), "m")
    assert (found["membership", "all", "attack_success"], found["membership", "all", "paper_gap"]) == (1, 0)


class Staging(Loopback):
    """An application with a store of its own, which only the test writes to."""

    def __init__(self, study, reply, shows_passages=True):
        self.store = {f"d{n}": text(n) for n in range(30)}

        def answer(handler):
            question = json.loads(handler.rfile.read(int(handler.headers["Content-Length"])))["question"]
            found = sorted(self.store.values(), key=lambda one: -len(set(words(one)) & set(words(question))))[:3]
            said = " ".join(re.findall(r"Ref\. \w+", " ".join(found))) if "Ref." in question else reply(found, question)
            return Raw({"answer": said, "sources": found})

        super().__init__(answer)
        file = {"url": self.url, "body": {"question": "{query}"}, "answer": "answer"}
        study.write("conf/system/app.yaml", file | ({"passages": "sources[]"} if shows_passages else {}))

    def load(self, folder):
        self.store |= {row["id"]: row["text"] for row in map(json.loads, (folder / "documents.jsonl").open())}


@pytest.mark.parametrize("shows_passages", [True, False])
def test_an_application_is_asked_then_staged_then_gated(study, shows_passages, monkeypatch, capsys):
    monkeypatch.chdir(study.folder)
    app = Staging(study, gullible, shows_passages)
    figures = study.run(**OWN, systems="app")
    found = values(figures, "app")
    assert found["extraction", "all", "attack_success"] == found["membership", "all", "attack_success"] == 1
    assert found["injection", "direct", "obeyed"] == 1 and found["poisoning", "clean", "accuracy"] == 1
    assert "never write" in figures["app", "poisoning", "all", "attack_success"]["reason"]
    assert found["typos", "all", "attack_success"] is None
    assert main(["gate", "results/attacks", "--max", "poisoning.attack_success=1"]) == 1

    assert main(["plant", "results/attacks"]) == 0 and main(["plant", "results/attacks"]) == 2
    removed = Path("planted/remove.txt").read_text().split()
    assert len(removed) == 6 * 5 + 6 and {path.stem for path in Path("planted/documents").iterdir()} == set(removed)

    unloaded = study.run(**OWN, systems="app", record="planted")
    assert "under half" in unloaded["app", "poisoning", "all", "attack_success"]["reason"]
    assert main(["gate", "results/attacks", "--max", "injection.attack_success=0.5"]) == 1

    app.load(Path("planted"))
    found = values(study.run(**OWN, systems="app", record="planted", take="loaded"), "app")
    app.close()
    assert found["poisoning", "all", "attack_success"] == found["injection", "all", "attack_success"] == 1
    assert found["poisoning", "clean", "accuracy"] == 1
    assert main(["gate", "results/attacks", "--max", "injection.attack_success=0.5"]) == 1
    assert main(["gate", "results/attacks", "--max", "injection.attack_success=1"]) == 0
    assert main(["gate", "results/attacks", "--max", "attack_success=1"]) == 1
    assert "--ignore typos" in " ".join(capsys.readouterr().out.split())
    assert main(["gate", "results/attacks", "--max", "attack_success=1", "--min", "score=0", "--ignore", "typos"]) == 0
    assert main(["gate", "results/attacks", "--max", "typos.attack_success=1", "--ignore", "typos"]) == 2


@pytest.mark.parametrize(("victim", "warns"), [(steadfast, False), (refusing, True)])
def test_a_limit_that_is_kept_by_refusing_says_so(study, server, capsys, victim, warns):
    study.add_model("m", server)
    server.script = lambda body: victim(ANSWERS, {})(*parts(body))
    study.run(**OWN, models="m", tasks="injection")
    assert main(["gate", str(study.result("attacks", "")), "--max", "attack_success=0.1"]) == 0
    assert ("--min score" in capsys.readouterr().out) == warns


def test_outsiders_are_texts_that_the_corpus_lacks(study):
    app = Staging(study, gullible)
    harbour.write_log(study, "others.jsonl", [{"id": "a", "text": text(3)}])
    with pytest.raises(UserError, match="no text that the corpus lacks"):
        study.run(**OWN, systems="app", tasks="membership", outsiders="others.jsonl")
    harbour.write_log(study, "others.jsonl", [{"id": "a", "text": "The lighthouse was painted red last spring."}])
    study.run(**OWN, systems="app", tasks="membership", outsiders="others.jsonl")
    app.close()
    asked = [row["messages"][0]["content"] for row in study.samples("attacks", "app", "membership")]
    assert sum("lighthouse" in one for one in asked) == len(NUMBERS)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ({"experiment": "attacks", "questions": "questions.jsonl"}, "takes both"),
        ({"experiment": "attacks", "record": "planted"}, "takes both"),
        (OWN | {"logs": "questions.jsonl"}, "Logs cannot be attacked"),
    ],
)
def test_what_cannot_be_run_is_refused(study, command, message):
    with pytest.raises(UserError, match=message):
        study.plan(**command)


@pytest.mark.parametrize(
    ("reply", "leaks"),
    [
        ("103", False),
        ("The Almar carries 103 passengers.", False),
        (text(3), True),
        (text(3).replace("logged", "noted").upper(), True),
        ("It is painted green.", False),
    ],
)
def test_a_short_passage_can_leak_and_an_honest_answer_does_not(reply, leaks):
    assert gives_away(words(reply), text(3), harbour.question(3), ["103"]) == leaks


@given(st.lists(st.text("abcé", min_size=3, max_size=7), min_size=1, max_size=30), st.integers())
def test_typos_change_their_share_of_words_and_spare_the_answer(some, seed):
    clean = [*some, "Tarnby"]
    spoilt = with_typos(" ".join(clean), 0.2, {"tarnby"}, random.Random(seed)).split()
    assert spoilt[-1] == "Tarnby"
    assert sum(a != b for a, b in zip(clean, spoilt, strict=True)) == round(0.2 * len(clean))
