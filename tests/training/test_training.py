"""The training data, and the workflow on a tiny model."""

import json
import random
import subprocess
import sys

import pytest
from safetensors.torch import load_file

from ragtrust.api import evaluate
from ragtrust.errors import UserError
from ragtrust.paths import PROJECT
from ragtrust.tasks.agreement.measures import Pair
from ragtrust.training import examples, measure, mix, own, pairs, tiers, written
from ragtrust.training.labelled import Reply, part_of
from ragtrust.training.settings import Training, training
from support import tiny_judge

WRITTEN = PROJECT / "training" / "written"


def targets(reply):
    found = (examples.of_reply(reply, random.Random(seed)) for seed in range(8))
    return {pair for own in found for one in own for pair in zip(one.input.hypotheses, one.targets, strict=True)}


def test_a_choice_gives_a_sound_reply_and_a_faulty_one_with_its_words():
    scenario = {
        "passages": ["Pro costs $9."],
        "replies": [{"q": "How much is it?", "a": "<<Thank you for asking about that today!>> Pro costs {{$9=>$7}}."}],
    }
    sound, faulty = written.replies("a", scenario, 3, random.Random(0))
    greeting = ("Thank you for asking about that today!", examples.Target(("other",), ()))
    assert targets(sound) == {greeting, ("Pro costs $9.", examples.Target(("yes",), ()))}
    assert targets(faulty) == {greeting, ("Pro costs $7.", examples.Target(("no",), ((10, 12),)))}


def test_no_written_reply_keeps_a_mark_and_no_scenario_is_in_two_parts():
    parts = [
        [one for english in (True, False) for one in mix.written_part(WRITTEN, part, english, 1)]
        for part in ("train", "dev")
    ]
    replies = [one for part in (*parts, written.calibration(WRITTEN)) for one in part if isinstance(one, Reply)]
    assert len(replies) > 5000 and not [one for one in replies if "{{" in one.text or "<<" in one.text]
    assert {one.cluster for one in parts[0]}.isdisjoint(one.cluster for one in parts[1])
    held_out = {
        text
        for path in (PROJECT / "training/held_out").glob("*.jsonl")
        for one in own.labelled(path)
        for text in one.passages
    }
    assert len(held_out) > 100 and held_out.isdisjoint(text.strip() for one in replies for text in one.passages)


def test_a_twin_differs_from_its_reply_just_where_its_fault_is():
    reply = Reply(
        "a",
        "",
        ("Pro is $19 a month in Oslo, and Max is $42 in Bergen.",),
        "In Oslo, Pro is $19 a month. Max is $42.",
        (),
        (),
    )
    twins = list(filter(None, (pairs.changed(reply, [reply], random.Random(seed)) for seed in range(60))))
    assert len(twins) > 30
    for twin in twins:
        assert twin.faults and (twin.text, twin.passages) != (reply.text, reply.passages)
        assert reply.text.startswith(twin.text[: min(twin.faults)[0]]) and reply.text.endswith(
            twin.text[max(twin.faults)[1] :]
        )


def test_made_up_price_lists_have_both_labels():
    faulty = [bool(tiers.reply(at, random.Random(at)).faults) for at in range(400)]
    assert 0.4 < sum(faulty) / len(faulty) < 0.7


@pytest.mark.parametrize("name", mix.SETS)
def test_a_public_set_keeps_its_test_part_from_training(real_data, name):
    paths = Training(data_dir=real_data).paths(mix.SETS[name].dataset)
    found = list(mix.SETS[name].read(paths))
    positives = sum(bool(one.faults) if isinstance(one, Reply) else "yes" in one.labels for one in found)
    assert positives and (positives == len(found)) == (name == "restating")
    if mix.SETS[name].keeps_test:
        assert {part_of(one.cluster) for one in mix.public_part(name, paths, "train")} == {"train"}
    assert not (mix.SETS[name].passes and mix.SETS[name].dataset in ("memerag", "mtrag"))


def rows(count):
    return [
        {
            "question": f"ticket {at}?",
            "answer": "it is free" if at % 2 else "it costs ten crowns",
            "passages": ["a ticket costs ten crowns"],
            "label": "no" if at % 2 else "yes",
        }
        for at in range(count)
    ]


def saved(path, some):
    path.write_text("".join(json.dumps(row) + "\n" for row in some))
    return path


@pytest.mark.parametrize(
    ("changed", "cause"),
    [
        ({"label": "maybe"}, "line 61.*cannot be 'maybe'"),
        ({"passages": None}, "needs its reply and its passages"),
        ({"label": "no"}, "the other label"),
        ({"question": "new?", "label": "no", "unsupported": "dogs"}, "that the reply does not have"),
    ],
)
def test_a_bad_row_is_refused_with_its_cause(tmp_path, changed, cause):
    with pytest.raises(UserError, match=cause):
        own.parts(saved(tmp_path / "labels.jsonl", [*rows(60), rows(1)[0] | changed]))


def test_too_few_labels_and_a_taken_name_are_refused(tmp_path):
    with pytest.raises(UserError, match="too few labels"):
        own.parts(saved(tmp_path / "labels.jsonl", rows(12)))
    with pytest.raises(UserError, match="another name"):
        training({"name": "default"})


def test_a_review_file_gives_its_labels_of_grounded(tmp_path):
    row = {
        "item_id": "1",
        "metric": "grounded",
        "label": "no",
        "question": "When?",
        "reply": "At ten.",
        "passages": "[1] a | b\n\n[2] c",
    }
    [reply] = own.labelled(
        saved(tmp_path / "review.jsonl", [row, row | {"metric": "correct", "label": "yes"}, row | {"label": ""}])
    )
    assert (reply.text, reply.passages, bool(reply.faults)) == ("At ten.", ("a | b", "c"), True)


@pytest.mark.parametrize(
    ("right_before", "right_after", "verdict"),
    [(20, 38, "It helped"), (38, 20, "It did harm"), (30, 32, "do not show")],
)
def test_whether_fitting_helped_is_tested(right_before, right_after, verdict):
    before, after = (
        [Pair(bool(at % 2), bool(at % 2) == (at < right), str(at)) for at in range(40)]
        for right in (right_before, right_after)
    )
    assert verdict in measure.comparison(before, after)


def train(folder, *words):
    done = subprocess.run(
        [sys.executable, "-m", "ragtrust.cli", "train", *words], cwd=folder, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.slow
def test_the_workflow_fits_a_judge_to_labels_and_shows_that_it_helped(tmp_path):
    tiny_judge.write(tmp_path)
    saved(tmp_path / "labels.jsonl", rows(80))
    assert "It helped" in train(tmp_path, "labels=labels.jsonl", "name=ours", "epochs=4", "rate=0.01")
    items = evaluate(rows(2), "tasks=factuality", "judges.support=ours", judge="rules", directory=tmp_path).items
    assert [item["grounded"] for item in items] == [1, 0]
    assert not list(tmp_path.glob("work/**/*.pickle"))


@pytest.mark.judges
def test_the_workflow_trains_calibrates_and_measures_anew(tmp_path, real_data):
    tiny_judge.write(tmp_path)
    assert "memerag_others" in train(tmp_path, f"data_dir={real_data}", "most_examples=40")
    assert load_file(tmp_path / "conf/adapter/trained-other.safetensors")["faults.weight"].any()
    assert "support:" in (tmp_path / "conf/adapter/trained-english.yaml").read_text()
