"""What the rules of training/Snakefile do."""

import pickle
import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import Any, TypeVar, get_args

import yaml
from safetensors.torch import load_file, save_file

from ragtrust.config.files import ConfFolders
from ragtrust.config.judges import judge_file
from ragtrust.config.schema import AdapterFile, AdapterKey, JudgeFile, Languages
from ragtrust.judges.passes import languages_of
from ragtrust.models.adapter_network import load_base
from ragtrust.models.encoder import new_adapter
from ragtrust.paths import HELD_OUT, PROJECT
from ragtrust.progress import Progress
from ragtrust.records import Case, DiagnosisRole, Read
from ragtrust.report.blocks import number
from ragtrust.runtime.models import Models, panel
from ragtrust.stages.layout import JOURNAL
from ragtrust.storage import file_sha256, replacing
from ragtrust.tasks.agreement.measures import balanced_accuracy
from ragtrust.training import calibrate, diagnosis, examples, fit, measure, mix, own, written
from ragtrust.training.labelled import Part, Reading, Reply
from ragtrust.training.settings import HEADER, Training

T = TypeVar("T")
_WRITTEN = PROJECT / "training" / "written"
_RANK = 16
_ANEW, _TO_OWN_LABELS = fit.Schedule(2, 4e-4, 14_000), fit.Schedule(2, 2e-4, 2_000)
_DIAGNOSIS = fit.Schedule(1, 4e-4, 1_800)
_MOST_MEASURED = {"dev": 160, "test": 250}
_BY_PEOPLE = ("ragtruth_qa", "ragtruth_summaries", "memerag_english", "mtrag", "summedits")
_CALIBRATED_ON = {"english": _BY_PEOPLE, "other": ("memerag_others", "citecheck")}


def write_examples(settings: Training, key: AdapterKey, output: Path) -> None:
    chance = random.Random(settings.seed)
    if key == "diagnosis":
        found = mix.diagnosis_examples(settings.paths, _WRITTEN, settings.seed)
    elif settings.labels:
        replies = _located([one for one in own.parts(settings.labels)[0] if _languages(one) == key])
        # As many of ours, so that it keeps what the team's replies do not show.
        ours = _replies(mix.written_part(_WRITTEN, "train", key == "english", 1, settings.seed))
        replies += chance.sample(ours, min(len(ours), len(replies)))
        found = [example for reply in replies for example in examples.of_reply(reply, chance)]
    else:
        found = mix.training_examples(settings.paths, _WRITTEN, key, settings.seed)
    output.write_bytes(pickle.dumps(chance.sample(found, min(len(found), settings.most_examples or len(found)))))


def write_weights(settings: Training, key: AdapterKey, stored: Path, output: Path, start: Path | None = None) -> None:
    """The adapter for diagnosis goes on from `start`, the English one."""
    shipped, found = _shipped(key), pickle.loads(stored.read_bytes())
    adapter = load_file(start or shipped.weights)
    if found:
        base = load_base(shipped, shipped.revision)
        schedule = _DIAGNOSIS if start else _TO_OWN_LABELS if settings.labels else _ANEW
        schedule = replace(schedule, **settings.model_dump(include={"epochs", "rate", "seed"}, exclude_none=True))
        first = adapter if start or settings.labels else new_adapter(base.weights, base.config, _RANK, settings.seed)
        encoded = [examples.encoded(one, base.tokenizer) for one in found]
        progress = Progress(f"training {key}, in examples", len(encoded) * schedule.epochs)
        adapter = fit.fit(base.weights, base.config, first, encoded, schedule, lambda count, _: progress.advance(count))
    with replacing(output) as scratch:
        save_file({name: one.half() for name, one in adapter.items()}, scratch)


def write_adapter_file(settings: Training, key: AdapterKey, weights: Path, output: Path) -> None:
    """A team's labels are too few to set the level anew, so their adapter keeps the shipped one."""
    shipped = _shipped(key)
    shifts: Mapping[Any, float] = shipped.shifts
    if not settings.labels:
        raw = shipped.model_copy(update={"weights": str(weights), "sha256": file_sha256(weights), "shifts": {}})
        with _panel(
            _judge("default").model_copy(update={"adapters": dict.fromkeys(get_args(AdapterKey), raw)})
        ) as judge:
            shifts = _diagnosis_shifts(settings, judge) if key == "diagnosis" else _shifts(settings, key, judge)
    fields = {"model": shipped.model, "revision": shipped.revision, "shifts": shifts}
    output.write_text(HEADER + yaml.safe_dump(fields, sort_keys=False))


def _shifts(settings: Training, languages: Languages, judge: Read) -> dict[str, float]:
    sets = {name: _public(settings, name, "dev") for name in _CALIBRATED_ON[languages]}
    made = mix.written_part(_WRITTEN, "dev", languages == "english", 1)
    chat = _replies(list(written.calibration(_WRITTEN)) if languages == "english" else made)
    shifts = {"support": calibrate.support_shift(sets | {calibrate.CHAT: _some(settings, chat, "dev")}, judge)}
    if languages == "english":
        found = (made, _part(settings, "xstest", "dev"), _part(settings, "financebench", "dev"))
        shifts["refusal"] = calibrate.role_shift([_of_role(settings, "refusal", one) for one in found], judge)
    return shifts | {"disclosure": calibrate.DISCLOSURE_SHIFT}


def _diagnosis_shifts(settings: Training, judge: Read) -> dict[str, float]:
    found = (diagnosis.written_part(_WRITTEN, "dev"), _part(settings, "nomiracl", "dev"))
    sets = {
        role: [some for one in found if (some := _of_role(settings, role, one))] for role in get_args(DiagnosisRole)
    }
    ordinary = [replace(one.case, role="conflict") for one in sets["sufficiency"][0]]
    shifts = {role: calibrate.role_shift(own, judge) for role, own in sets.items()}
    return shifts | {"conflict": max(shifts["conflict"], calibrate.quiet_shift(ordinary, judge))}


def write_judge_file(settings: Training, output: Path) -> None:
    shipped = _judge("default")
    adapters = {key: one.name for key, one in shipped.adapters.items()}
    adapters |= {key: f"{settings.name}-{key}" for key in settings.adapters}
    output.write_text(HEADER + yaml.safe_dump({"code": shipped.code, "adapters": adapters}, sort_keys=False))


def write_accuracy(settings: Training, output: Path) -> None:
    name = settings.judge or settings.name
    text = _on_own_labels(settings.labels, name) if settings.labels else _on_test_parts(settings, name)
    output.write_text(text)


def files_of(judge: str) -> list[Path]:
    """Those whose change makes a measurement of it stale."""
    file, folders = _judge(judge), ConfFolders(Path())
    weights = [Path(one.weights) for one in file.adapters.values()]
    named = folders.find("judge" if judge in folders.names("judge") else "model", judge)
    return [named, *weights, *(one.with_suffix(".yaml") for one in weights)]


def _on_own_labels(labels: Path, name: str) -> str:
    learned, aside = own.parts(labels)
    measured = {}
    for one in ("default", name):
        with _panel(_judge(one)) as judge:
            measured[f"Kept aside, by {one}"] = measure.pairs(aside, judge)
    return (
        f"The judge {name} was fitted to {len(learned)} replies, and {len(aside)} others were kept aside.\n\n"
        f"{measure.table(measured)}\n{measure.comparison(*measured.values())}\n"
        f"The setting judges.support={name} selects it.\n"
    )


def _on_test_parts(settings: Training, name: str) -> str:
    sets = {f"{path.stem} (model-labelled)": own.labelled(path) for path in sorted(HELD_OUT.glob("*.jsonl"))}
    sets = {key: _some(settings, replies, "test") for key, replies in sets.items()}
    sets |= {key: _public(settings, key, "test") for key in (*_BY_PEOPLE, "memerag_others")}
    with _panel(_judge(name)) as judge:
        measured = {key: measure.pairs(replies, judge) for key, replies in sets.items()}
    accuracy = fmean(balanced_accuracy(measured[key]).value or 0.5 for key in _BY_PEOPLE)
    distance = fmean(abs(measure.gap(measured[key])) for key in _BY_PEOPLE)
    return (
        f"The judge {name}, on replies that it was neither trained nor calibrated on.\n\n{measure.table(measured)}\n"
        f"Over the {len(_BY_PEOPLE)} English sets that people labelled, the mean balanced accuracy is "
        f"{number(accuracy)}, and its rate lies {number(distance)} points from theirs.\n"
    )


def _located(replies: Sequence[Reply]) -> list[Reply]:
    """A reply that is only known to be faulty is taken to be so where the default judge doubts it most."""
    vague = [one for one in replies if one.faults == ((0, len(one.text)),)]
    with _panel(_judge("default")) as judge:
        checked = dict(zip(vague, measure.checked(vague, judge), strict=True))
    worst = {one: min(read.units, key=lambda unit: unit[1].score)[0] for one, read in checked.items() if read.units}
    return [replace(one, faults=((worst[one].start, worst[one].end),)) if one in worst else one for one in replies]


def _part(settings: Training, name: str, part: Part) -> list[Reply | Reading]:
    return mix.public_part(name, settings.paths(mix.SETS[name].dataset), part)


def _public(settings: Training, name: str, part: Part) -> list[Reply]:
    return _some(settings, _replies(_part(settings, name, part)), part)


def _of_role(settings: Training, role: str, found: Sequence[object]) -> list[Reading]:
    return _some(settings, [one for one in found if isinstance(one, Reading) and one.case.role == role], "dev")


def _some(settings: Training, found: Sequence[T], part: Part) -> list[T]:
    return random.Random(0).sample(found, min(len(found), settings.most_examples or _MOST_MEASURED[part]))


def _replies(found: Sequence[object]) -> list[Reply]:
    return [one for one in found if isinstance(one, Reply)]


def _languages(reply: Reply) -> Languages:
    return languages_of(Case("support", reply.text, reply.question, passages=reply.passages))


def _judge(name: str) -> JudgeFile:
    return judge_file(ConfFolders(Path()), name)


def _shipped(key: AdapterKey) -> AdapterFile:
    """It names the base model too, which diagnosis shares with English."""
    return _judge("default").adapters["english" if key == "diagnosis" else key]


@contextmanager
def _panel(file: JudgeFile) -> Iterator[Read]:
    with Models(JOURNAL) as models:
        yield panel(models, dict.fromkeys(("support", "refusal", *get_args(DiagnosisRole)), file), None, task="train")
