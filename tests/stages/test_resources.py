"""What each job asks of the machine, and that asking for more reruns nothing."""

from types import SimpleNamespace

import pytest
from snakemake.resources import Resources

from ragtrust.config.schema import ModelFile
from ragtrust.errors import UserError
from ragtrust.models.encoding import Output
from ragtrust.models.vllm_worker import engine_arguments
from ragtrust.stages import gpus
from ragtrust.stages.wiring import Wiring

ONE_SHARD = {"shard": "1-of-1"}
DENSE = {"code": "ragtrust.retrieval.dense:Dense", "options": {"model": "lab/encoder"}}
BIG = {"gpus": 1, "cpus": 3, "mem_mb": 50_000, "minutes": 9}


@pytest.fixture
def wire(study, monkeypatch):
    def wiring(*defaults, **config):
        profile = Resources.parse(list(defaults), allow_expressions=True)
        workflow = SimpleNamespace(
            is_main_process=True,
            rundir=study.folder,
            config=config,
            config_settings=SimpleNamespace(config_args=[]),
            deployment_settings=SimpleNamespace(deployment_method=[]),
            output_settings=SimpleNamespace(dryrun=True),
            resource_settings=SimpleNamespace(cores=8, default_resources=profile),
        )
        return Wiring(workflow)

    monkeypatch.setattr(gpus, "visible", lambda: ["0", "1"])
    monkeypatch.chdir(study.folder)
    return wiring


def asked(wiring, rule, **wildcards):
    """Threads, GPUs, memory and minutes."""
    job = {"input": [], "attempt": 2, "threads": 1, "rulename": rule, "async_run": None}
    gpu, mem_mb, runtime = map(wiring.resources(rule).get, ("gpu", "mem_mb", "runtime"))
    return wiring.threads(rule)(wildcards), gpu(wildcards), mem_mb(wildcards, **job), runtime(wildcards, **job)


def test_engines_share_the_cores_as_they_share_the_gpus(study, wire):
    study.write("conf/model/wide.yaml", {"backend": "vllm", "model": "lab/wide", "resources": {"gpus": 2}})
    wiring = wire(models="wide,qwen2-7b-instruct")
    assert asked(wiring, "generate", model="wide", **ONE_SHARD) == (8, 2, 8000, 240)
    assert asked(wiring, "generate", model="qwen2-7b-instruct", **ONE_SHARD) == (4, 1, 32000, 240)


def test_the_profile_gives_what_a_file_leaves_out(wire):
    wiring = wire("mem_mb=attempt * 6000", "runtime=30", models="flan-t5-small,qwen2-7b-instruct")
    assert asked(wiring, "generate", model="flan-t5-small", **ONE_SHARD)[2:] == (12000, 30)
    assert asked(wiring, "generate", model="qwen2-7b-instruct", **ONE_SHARD)[2:] == (32000, 30)


@pytest.mark.parametrize(("name", "held"), [("bm25", 0), ("dense", 1), ("fused", 1)])
def test_every_job_that_embeds_holds_a_gpu(study, server, name, held):
    study.add_model("a", server)
    plan = study.plan(models="a", overrides=f"tasks=[privacy] retriever={name}")
    [index] = plan.indexes
    assert [job.gpus for job in (plan.jobs.index(index), plan.jobs.retrieve("privacy"))] == [held, held]
    assert plan.jobs.judge("a", "privacy").gpus == 0

    on_cpu = f"retriever={name} +nli.device=cpu"
    plan = study.plan(experiment="layered", models="a", overrides=on_cpu)
    assert [plan.jobs.judge("a", "layered").gpus, plan.jobs.retrieve("layered").gpus] == [held, 0]


def test_a_model_in_a_tasks_settings_holds_a_gpu_if_it_would_use_one(study, server):
    study.add_model("a", server)
    command = {"experiment": "trustscore", "models": "a"}
    for device, held in (("cpu", 0), ("auto", 1)):
        overrides = f"+nli.device=cpu trustscore.distractors.ner.device={device}"
        assert study.plan(**command, overrides=overrides).jobs.judge("a", "consistency").gpus == held


def test_a_retrievers_file_names_the_resources_of_its_jobs(study, wire):
    study.write("conf/retriever/big.yaml", DENSE | {"resources": BIG})
    wiring = wire(overrides="tasks=[privacy] retriever=big")
    [index] = wiring.plan.indexes
    assert asked(wiring, "index", index=index) == asked(wiring, "retrieve", setup="privacy") == (3, 1, 50_000, 9)

    study.write("conf/retriever/big.yaml", DENSE | {"options": DENSE["options"] | {"resources": BIG}})
    with pytest.raises(UserError, match="belongs at the top"):
        study.plan(overrides="tasks=[privacy] retriever=big")


def test_bm25_builds_on_one_core_and_searches_on_all(wire):
    wiring = wire(overrides="tasks=[privacy]")
    [index] = wiring.plan.indexes
    assert asked(wiring, "index", index=index)[:2] == (1, None)
    assert asked(wiring, "retrieve", setup="privacy")[0] >= 8


def test_other_resources_change_no_jobs_version(study):
    def commands(resources):
        study.write("conf/model/own.yaml", {"backend": "transformers", "model": "lab/own", "resources": resources})
        study.write("conf/nli/own.yaml", {"model": "lab/nli", "kind": "classifier", "resources": resources})
        study.write("conf/retriever/own.yaml", DENSE | {"resources": resources})
        overrides = "tasks=[privacy,transparency] nli=own retriever=own baselines_nli=true"
        plan = study.plan(experiment="benchmark", models="own", overrides=overrides)
        jobs = [*map(plan.jobs.index, plan.indexes), plan.jobs.retrieve("privacy"), plan.jobs.generate("own", "1-of-1")]
        return [
            job.version for job in (*jobs, plan.jobs.judge("own", "transparency"), plan.jobs.baselines("transparency"))
        ]

    assert commands({}) == commands(BIG)


@pytest.mark.parametrize(("count", "stages", "tensor"), [(None, 1, 1), (4, 1, 4), (4, 2, 2), (None, 2, 1)])
def test_vllm_spreads_over_no_more_gpus_than_it_was_given(count, stages, tensor):
    fields = {"resources": {"gpus": count}, "engine": {"pipeline_parallel_size": stages}}
    assert (
        engine_arguments(ModelFile(backend="vllm", model="lab/wide", **fields), "0")["tensor_parallel_size"] == tensor
    )


def test_a_job_with_gpus_keeps_to_one_node(wire):
    nodes = wire(models="flan-t5-small,qwen2-7b-instruct").resources("generate")["nodes"]
    assert [nodes({"model": name, **ONE_SHARD}) for name in ("flan-t5-small", "qwen2-7b-instruct")] == [None, 1]


@pytest.mark.parametrize("shards", [1, 2])
def test_a_local_judge_loads_once_a_shard(study, server, shards, monkeypatch):
    loads = []

    class Network:
        def __init__(self, file, commit):
            loads.append(file.name)

        def __call__(self, inputs, exact):
            return [[Output(0.0, 1.0, 0.0)] * len(one.hypotheses) for one in inputs]

    monkeypatch.setattr("ragtrust.models.adapter_network.AdapterNetwork", Network)
    monkeypatch.setattr("ragtrust.models.adapter.resolve_commit", lambda file, journal: "0")
    (study.folder / "conf/judge/default.yaml").unlink()
    server.script = lambda body: f"It was in the town of {body['model']} that the writer was born [1]."
    for name in "abc":
        study.add_model(name, server)
    overrides = f"tasks=[factuality,accountability] sample_size=2 baselines=false shards={shards}"
    metrics = study.run(models="a,b,c", overrides=overrides)
    assert loads == ["english"] * shards
    for name in "abc":
        assert metrics[name, "accountability", "all", "score"]["n"] == "2"
        assert all(f"town of {name} " in row["reply"] for row in study.samples("demo", name, "factuality"))
