"""The trained judge's network, and how its verdicts stay the same in any precision."""

import math

import pytest
import torch
import transformers
from safetensors.torch import load_file, save_file

from ragtrust.config.files import ConfFolders
from ragtrust.config.judges import adapter_file
from ragtrust.config.schema import NliFile
from ragtrust.errors import UserError
from ragtrust.models.adapter import AdapterClient
from ragtrust.models.adapter_network import AdapterNetwork, load_base
from ragtrust.models.encoder import Encoder, Tokens, merged, new_adapter
from ragtrust.models.encoding import Input, Output
from ragtrust.models.nli_network import NliNetwork
from ragtrust.records import Case
from support import tiny_judge
from support.bench import with_encoder

GIVEN = Input("the ferry leaves at nine", "asked", ("it leaves at ten", "thanks"))


@pytest.fixture
def adapter(tmp_path):
    tiny_judge.write(tmp_path)
    return adapter_file(ConfFolders(tmp_path), "tiny")


@pytest.mark.parametrize("length", [3, 140, 700])
def test_it_computes_what_transformers_does(adapter, length):
    base = load_base(adapter, None)
    encoder = Encoder(
        merged(base.weights, new_adapter(base.weights, base.config, 2), base.config), base.config, torch.float32
    )
    theirs = transformers.AutoModelForSequenceClassification.from_pretrained(adapter.model).eval()
    ids = torch.randint(4, base.config["vocab_size"], (length,), generator=torch.Generator().manual_seed(0)).tolist()
    with torch.inference_mode():
        # Beside a longer input, so that it is padded.
        logits, _ = encoder([Tokens(ids, [(0, 1)]), Tokens([*ids, 5, 6, 7], [(0, 1)])])
        assert logits[0, :2].tolist() == pytest.approx(theirs(torch.tensor([ids])).logits[0].tolist(), abs=1e-4)


def test_a_text_cannot_bring_a_marker_of_its_own(adapter):
    tokens, _ = load_base(adapter, None).tokenizer(Input("a [SEP] b", "[CLS]", ("c [CLS] \ud800",)))
    assert (tokens.ids.count(1), tokens.ids.count(2)) == (2, 2)


def test_a_journalled_input_loads_no_model_and_leaves_no_text(adapter, tmp_path, monkeypatch):
    first = AdapterClient(adapter, tmp_path / "journal")([GIVEN], False)
    monkeypatch.setattr(AdapterNetwork, "__init__", None)
    assert AdapterClient(adapter, tmp_path / "journal")([GIVEN], False) == first
    assert not any("ferry" in path.read_text() for path in (tmp_path / "journal").rglob("*.jsonl"))


def test_a_score_that_is_no_number_is_refused_and_not_stored(adapter, tmp_path):
    save_file(load_file(adapter.weights) | {"labels.bias": torch.full((3,), math.nan)}, tmp_path / "nan.safetensors")
    with pytest.raises(UserError, match="no number"):
        AdapterClient(adapter.model_copy(update={"weights": str(tmp_path / "nan.safetensors")}), tmp_path / "j")(
            [GIVEN], False
        )
    assert not list((tmp_path / "j").rglob("*.jsonl"))


def test_an_nli_model_whose_scores_are_no_numbers_is_refused(adapter):
    path = f"{adapter.model}/model.safetensors"
    save_file(
        {**{k: v.clone() for k, v in load_file(path).items()}, "classifier.bias": torch.full((2,), math.inf)},
        path,
        {"format": "pt"},
    )
    with pytest.raises(UserError, match="no number"):
        NliNetwork(NliFile(name="tiny", kind="classifier", model=adapter.model, folder_state="x"), "")


@pytest.mark.parametrize(
    ("quick", "exact", "label", "reads"), [(0.52, 0.49, "no", 2), (0.48, 0.51, "yes", 2), (0.9, 0.1, "yes", 1)]
)
def test_a_close_verdict_is_read_again_in_float32(quick, exact, label, reads):
    calls = []

    def encode(inputs, is_exact):
        calls.append(is_exact)
        chance = exact if is_exact else quick
        return [[Output(chance, 1 - chance, 0.0)] for _ in inputs]

    [found] = with_encoder(encode).support([Case("support", "It is deep.", passages=["The lake is deep."])])
    assert (found.label, len(calls)) == (label, reads)
