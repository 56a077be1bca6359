"""A study whose default judge is a tiny DeBERTa with random weights, for tests of everything but accuracy."""

import json

import torch
from safetensors.torch import save_file
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers
from transformers import DebertaV2Config, DebertaV2ForSequenceClassification, PreTrainedTokenizerFast

from ragtrust.models.encoder import new_adapter

WORDS = "[PAD] [CLS] [SEP] [UNK] the ferry leaves at nine ten it thanks asked a b c is free costs crowns ticket"


def write(folder):
    tokenizer = Tokenizer(models.WordLevel({word: at for at, word in enumerate(WORDS.split())}, "[UNK]"))
    tokenizer.normalizer, tokenizer.pre_tokenizer = normalizers.Lowercase(), pre_tokenizers.Whitespace()
    tokenizer.add_special_tokens(WORDS.split()[:4])
    config = DebertaV2Config(
        vocab_size=tokenizer.get_vocab_size(),
        **dict.fromkeys(("hidden_size", "intermediate_size", "pooler_hidden_size"), 32),
        **dict.fromkeys(("num_hidden_layers", "num_attention_heads"), 2),
        **dict.fromkeys(("relative_attention", "share_att_key"), True),
        position_buckets=256,
        norm_rel_ebd="layer_norm",
        pos_att_type=["p2c", "c2p"],
        position_biased_input=False,
        initializer_range=0.2,
        id2label={0: "entailment", 1: "not_entailment"},
    )
    torch.manual_seed(0)
    network = DebertaV2ForSequenceClassification(config)
    network.save_pretrained(folder / "tiny")
    PreTrainedTokenizerFast(tokenizer_object=tokenizer, pad_token="[PAD]").save_pretrained(folder / "tiny")
    for group in ("adapter", "judge"):
        (folder / "conf" / group).mkdir(parents=True, exist_ok=True)
    save_file(new_adapter(network.state_dict(), config.to_dict(), 2), folder / "conf/adapter/tiny.safetensors")
    (folder / "conf/adapter/tiny.yaml").write_text("model: tiny\n")
    judge = {
        "code": "ragtrust.judges.default:Default",
        "adapters": dict.fromkeys(["english", "other", "diagnosis"], "tiny"),
    }
    (folder / "conf/judge/default.yaml").write_text(json.dumps(judge))
