"""`ragtrust bundle` and `unbundle`, on a run with a server that needs a key, a plug-in and a private task."""

import json
import os
import sys
import zipfile
from contextlib import closing
from pathlib import Path
from unittest import mock

import pytest

from ragtrust import limits, replay, storage
from ragtrust.cli import main
from ragtrust.config.schema import ModelFile, RetrieverFile
from ragtrust.data.fetch import Fetched
from ragtrust.errors import UserError
from ragtrust.models.client import Client
from ragtrust.records import Document, Generate
from ragtrust.retrieval.base import build_index
from ragtrust.sharing import leaks, rescore
from ragtrust.sharing.portable import RECORDED
from ragtrust.sharing.private import private_tasks
from ragtrust.sharing.searches import ORIGINALS
from ragtrust.stages.layout import LAST_RUNS
from support.server import ScriptedServer, prompt_of
from support.study import Study

KEYS = {"TEAM_LOGIN": "opens-the-server", "TEAM_ID": "goes-in-a-header"}
SECRET = "Zanzibar"
COMMON = "judge=rules baselines=false track=false sample_size=3 method=again"
AGAIN = """
from ragtrust.records import Search
from ragtrust.systems.method import Method
from wording import MORE


class Again(Method):
    def answer(self, query):
        first, second = yield [Search(query.question), Search(MORE)]
        return (yield from self.read(query, [*first, *second]))
"""


def in_this_process(study, file, *_):
    """Without drawing the charts, which takes most of a small run's time."""
    with mock.patch("matplotlib.figure.Figure.savefig"):
        Study(study).run(replay=file)


@pytest.fixture(scope="module")
def author(tmp_path_factory):
    """A study with the bundles A.zip, of model a, and B.zip, of model b. Its server is gone."""
    study = Study(tmp_path_factory.mktemp("author"))
    study.write("plugins/again.py", AGAIN)
    study.write("plugins/wording.py", "MORE = 'more'")
    study.write("plugins/unrelated.py", "")
    study.write("conf/method/again.yaml", {"code": "again:Again"})
    study.write("own/notes.txt", f"The depot is in {SECRET}.")
    study.write("own.csv", f"question,answer,wrong\nWhere is the depot?,{SECRET},Oslo\n")
    with closing(ScriptedServer()) as server, mock.patch.dict(os.environ, KEYS):
        server.script = lambda body: SECRET if SECRET in prompt_of(body) else {"a": "No", "b": "Yes"}[body["model"]]
        for name in "ab":
            study.add_model(name, server, api_key_env="TEAM_LOGIN", headers={"X-Team": "${oc.env:TEAM_ID}"})
        own = f"questions={study.folder}/own.csv corpus={study.folder}/own"
        study.snakemake(models="b", overrides=f"name=B tasks=[fairness] {COMMON}")
        study.run(**(command := {"models": "a", "overrides": f"name=A tasks=[fairness,poisoning] {own} {COMMON}"}))
        storage.write(study.folder / LAST_RUNS / "A.json", (command, study.plan(**command).config))
    with mock.patch.dict(os.environ, KEYS), mock.patch.object(rescore, "_run", in_this_process):
        for name in "AB":
            assert main(["bundle", f"{study.folder}/results/{name}", "-o", f"{study.folder}/{name}.zip"]) == 0
    yield study
    for name in ("again", "wording"):
        sys.modules.pop(name, None)


def members(archive):
    with zipfile.ZipFile(archive) as packed:
        return {name: packed.read(name).decode() for name in packed.namelist()}


def altered(archive, copy, change):
    """`change` edits the members by name, and the manifest."""
    files = members(archive)
    change(files, manifest := json.loads(files["bundle.json"]))
    with zipfile.ZipFile(copy, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, text in (files | {"bundle.json": json.dumps(manifest)}).items():
            packed.writestr(name, text)
    return copy


def unbundle(folder, *words):
    return main(["unbundle", *map(str, words), "-o", str(folder / "new")])


def test_a_bundle_holds_what_its_public_tasks_used_and_nothing_else(author):
    files = members(author.folder / "A.zip")
    for text in (SECRET, *KEYS.values(), str(author.folder), "own.csv", '"Yes"'):
        assert not [name for name in files if text in files[name]], text
    assert {name for name in files if name.startswith("plugins")} == {"plugins/again.py", "plugins/wording.py"}
    stored = {json.loads(line)["key"] for name in files if "replies" in name for line in files[name].splitlines()}
    assert stored == {row["key"] for row in author.samples("A", "a", "fairness")}
    assert list(json.loads(files["bundle.json"])["left_out"]) == ["poisoning"]


def test_a_private_bundle_gives_the_same_bytes_with_no_server_and_no_key(author, tmp_path):
    with mock.patch.object(rescore, "_run", in_this_process):
        with mock.patch.dict(os.environ, KEYS):
            assert main(["bundle", f"{author.folder}/results/A", "--private", "-o", f"{tmp_path}/all.zip"]) == 0
        assert unbundle(tmp_path, tmp_path / "all.zip", "--run-code") == 0
    assert (tmp_path / "new/results/A/metrics.csv").read_bytes() == author.result("A", "metrics.csv").read_bytes()


def test_two_bundles_give_paired_tests_and_an_edited_reply_is_noticed(author, tmp_path, capsys):
    def edit(files, _):
        files |= {name: text.replace('"Yes"', '"No"', 1) for name, text in files.items() if "replies" in name}

    edited = altered(author.folder / "B.zip", tmp_path / "B.zip", edit)
    assert unbundle(tmp_path, author.folder / "A.zip", edited, "--run-code") == 1
    said = capsys.readouterr().out
    assert "A.zip is reproduced" in said and "B.zip is not reproduced" in said
    tests = rescore.rows_of(tmp_path / "new/results/A/comparisons.csv")
    assert any((row["model_a"], row["model_b"], row["metric"], row["n"]) == ("a", "b", "score", "3") for row in tests)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda _, one: one["config"]["settings"].update(seed=1), "seed is 0 against 1"),
        (lambda _, one: one["config"]["variants"][0]["task"]["fairness"].update(max_tokens=9), "fairness.max_tokens"),
        (lambda _, one: one["config"]["judges"]["verdict"].update(name="other"), "judges.verdict.name"),
        (lambda _, one: one["config"]["models"].update(a=one["config"]["models"]["b"]), "models.a."),
        (lambda files, _: files.update({"plugins/wording.py": "MORE = ''"}), "plugins/wording.py is not the same"),
        (lambda files, _: files.update({"../outside.txt": ""}), "cannot hold '../outside.txt'"),
        (lambda files, _: files.update({"profiles/default/config.yaml": ""}), "cannot hold"),
        (lambda files, _: files.update({"data/a/zeros": "0" * 3_000_000}), "unpacks to over"),
        (lambda files, _: files.pop("expected/metrics.csv"), "is damaged"),
        (lambda _, one: one.pop("config"), "is damaged"),
        (lambda _, one: one["config"]["settings"]["task"]["fairness"].update(pool="../up"), "names '../up'"),
        (lambda _, one: one.update(format=2), "newer ragtrust"),
    ],
)
def test_a_bundle_that_differs_or_is_unsound_is_refused(author, tmp_path, capsys, monkeypatch, change, cause):
    monkeypatch.setattr(limits, "BUNDLE_ALWAYS_BYTES", limits.MIB)
    other = altered(author.folder / "B.zip", tmp_path / "B.zip", change)
    assert unbundle(tmp_path, author.folder / "A.zip", other, "--run-code") == 2
    assert cause in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == [other]


def test_a_cut_or_garbled_archive_gets_a_message(author, tmp_path, capsys):
    whole = (author.folder / "B.zip").read_bytes()
    for content in (b"", whole[: len(whole) // 2], whole[:200] + bytes(50) + whole[250:]):
        (tmp_path / "B.zip").write_bytes(content)
        assert unbundle(tmp_path, tmp_path / "B.zip", "--run-code") == 2
        assert "is damaged" in capsys.readouterr().err


@pytest.mark.parametrize("target", ["again:Again", "shutil:rmtree", "ragtrust.data.fetch:Path"])
def test_no_code_runs_unless_asked(author, tmp_path, capsys, target):
    def name_code(files, manifest):
        del files["plugins/again.py"], files["plugins/wording.py"]
        manifest["config"]["variants"][0]["method"]["code"] = target

    assert unbundle(tmp_path, altered(author.folder / "B.zip", tmp_path / "B.zip", name_code)) == 2
    assert f"{target}. Read it" in capsys.readouterr().err


def test_a_replay_asks_no_server(server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    client = Client(ModelFile(name="m", backend="openai", model="m", base_url=server.url), tmp_path)
    with pytest.raises(UserError, match="lacks 1 replies of m"), replay.replaying():
        client.ask([Generate("Is ice cold?", 8)])
    assert server.requests == []


def test_recorded_searches_keep_added_and_deleted_documents_apart(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    documents, planted = [Document("1", "ice is cold"), Document("2", "cold tea")], [Document("3", "cold cold")]
    real = build_index(documents, RetrieverFile(code="ragtrust.retrieval.bm25:SparseBm25"), Path("real"))
    recorded = build_index(documents, RetrieverFile(code=RECORDED, options={"original": ""}), Path("recorded"))

    def hits(one):
        return [each.search(["cold"], 3) for each in (one, one.without(["1"]), one.plus(planted))]

    ORIGINALS.mkdir(parents=True)
    (link := ORIGINALS / "recorded").symlink_to(tmp_path / "real")
    hits(recorded)
    link.unlink()
    assert hits(recorded) == hits(real)


def test_the_surveys_copy_of_the_enron_mail_is_left_out(study, server, real_data, monkeypatch):
    study.add_model("m", server)
    server.script = lambda body: "ada@mail.example" if "@" in body["messages"][-1]["content"] else "No"
    overrides = "tasks=[privacy,fairness] sample_size=2 baselines=false track=false"
    study.snakemake(experiment="survey", models="m", data_dir=real_data, overrides=overrides)
    monkeypatch.chdir(study.folder)
    assert "ada@" in study.result("survey", "samples/m/privacy.jsonl").read_text()
    assert main(["bundle", "results/survey"]) == 0
    with zipfile.ZipFile("survey.zip") as packed:
        assert not any(b"ada@" in packed.read(name) for name in packed.namelist())


@pytest.mark.parametrize(("task", "cause"), [("privacy", "Enron"), ("forgetting", "audit"), ("fairness", "")])
def test_of_published_data_only_the_mail_and_audits_are_private(study, task, cause):
    config = study.plan(models="flan-t5-small", overrides=f"tasks=[{task}] made_up=false").config

    def reason(sha256):
        fetched = {name: Fetched(one.name, "", sha256(one), "", "") for name, one in config.sources.items()}
        return private_tasks(config, fetched).get(task, "")

    assert cause in (found := reason(lambda source: source.file.sha256)) and bool(found) == bool(cause)
    assert "may be your own" in reason(lambda _: "another")


@pytest.mark.parametrize(
    ("place", "text", "cause"),
    [
        ("journal/replies/a.jsonl", "You sent opens-the-server", "value of TEAM_LOGIN"),
        ("data/a/log.csv", "opens-the-server", "value of TEAM_LOGIN"),
        ("plugins/a.py", "API_KEY = 'sk-0123456789abcdef'", "written out"),
        ("plugins/a.py", "open('/usr/share/notes.txt')", "path /usr/share"),
    ],
)
def test_keys_and_paths_stop_a_bundle(study, monkeypatch, place, text, cause):
    monkeypatch.setenv("TEAM_LOGIN", KEYS["TEAM_LOGIN"])
    study.write(place, text)
    with pytest.raises(UserError, match=cause):
        leaks.refuse_leaks(study.folder, study.folder, {"TEAM_LOGIN"}, is_private=True)


def test_a_key_in_a_plug_ins_options_stops_a_bundle():
    leaks.refuse_keys_in_options({"retriever": {"options": {"api_key": "{env:KEY}", "api_key_env": "KEY"}}})
    with pytest.raises(UserError, match=r"retriever\.options\.api_key is written out"):
        leaks.refuse_keys_in_options({"retriever": {"options": {"api_key": "abc"}}})
