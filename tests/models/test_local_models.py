"""The transformers back end and NLI, on small real checkpoints."""

import json
import math

import pytest
from huggingface_hub.errors import GatedRepoError

from ragtrust.config.files import ConfFolders
from ragtrust.config.schema import ModelFile, NliFile
from ragtrust.errors import UserError
from ragtrust.models import client as client_module
from ragtrust.models.chat import decode, encode
from ragtrust.models.client import Client
from ragtrust.models.hub import explained
from ragtrust.models.nli import NliClient
from ragtrust.records import Generate, Message

CHAT = (Message("system", "Be brief."), Message("user", "Hello"))
TURNS = "{% for m in messages %}{{ m.role }}:{{ m.content }};{% endfor %}"


def requests(*prompts, cap=8, **fields):
    return [Generate(text, cap, **fields) for text in prompts]


@pytest.fixture
def tokenizer():
    from transformers import AutoTokenizer

    return AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct", add_bos_token=True)


@pytest.fixture
def tiny(tmp_path, tokenizer):
    """Makes clients of a tiny causal model with random weights, each with a journal of its own."""
    import torch
    from transformers import LlamaConfig, LlamaForCausalLM

    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    config = LlamaConfig(vocab_size=len(tokenizer), max_position_embeddings=96, tie_word_embeddings=True, **sizes)
    LlamaForCausalLM(config).save_pretrained(tmp_path / "tiny")
    tokenizer.save_pretrained(tmp_path / "tiny")

    def make(journal, **fields):
        file = ModelFile(name="tiny", backend="transformers", model="tiny", **fields)
        return Client(ConfFolders(tmp_path).located(file), tmp_path / journal)

    return make


def test_a_template_that_writes_bos_gives_one(tokenizer):
    tokenizer.chat_template = "{{ bos_token }}" + TURNS
    assert tokenizer.encode("x")[0] == tokenizer.bos_token_id
    assert encode(tokenizer, CHAT, {}).tokens.count(tokenizer.bos_token_id) == 1


@pytest.mark.parametrize(
    "template",
    [
        "{% if messages[0].role == 'system' %}{{ raise_exception('no system role') }}{% endif %}" + TURNS,
        TURNS.replace("in messages", "in messages if m.role != 'system'"),
    ],
)
def test_system_text_is_folded_in_where_the_template_has_no_such_role(tokenizer, template):
    tokenizer.chat_template = template
    assert tokenizer.decode(encode(tokenizer, CHAT, {}).tokens) == "user:Be brief.\n\nHello;"


def test_a_base_model_gets_plain_text(tokenizer):
    tokenizer.chat_template = None
    assert tokenizer.decode(encode(tokenizer, CHAT, {}).tokens, skip_special_tokens=True) == "Be brief.\n\nHello"


def test_a_template_that_opens_a_reasoning_block_is_noticed(tokenizer):
    tokenizer.chat_template = TURNS + "<think>\n"
    assert encode(tokenizer, CHAT, {}).opening == "<think>"


def test_an_over_long_prompt_keeps_its_row_and_is_never_cut(tiny):
    client = tiny("journal")
    replies = client.ask(requests("Hi", "word " * 200, "Good day"))
    assert [reply.status for reply in replies] == ["truncated", "too_long", "truncated"]
    room = 96 - replies[0].prompt_tokens
    edge = client.ask([*requests("Hi", cap=room), *requests("Hi", cap=room + 1)])
    assert [reply.status for reply in edge] == ["truncated", "too_long"]


@pytest.mark.parametrize("temperature", [0, 1])
def test_batching_changes_no_reply(tiny, temperature):
    asked = requests("Hi", "A much longer prompt than the first", "Good day", temperature=temperature)
    together = [reply.text for reply in tiny("a").ask(asked)]
    assert together == [reply.text for reply in tiny("b", batch_tokens=1).ask(asked)]
    assert len(set(together)) == 3 or temperature == 0


def test_a_batch_that_does_not_fit_in_memory_is_halved(tiny, monkeypatch):
    import torch

    from ragtrust.models.transformers_backend import TransformersBackend

    asked, complete = requests("Hi", "A much longer prompt than the first", "Good day"), TransformersBackend._complete
    whole, room = tiny("a").ask(asked), [1]

    def within_memory(self, batch):
        if len(batch) > room[0]:
            raise torch.OutOfMemoryError
        return complete(self, batch)

    monkeypatch.setattr(TransformersBackend, "_complete", within_memory)
    assert [one.text for one in tiny("b").ask(asked)] == [one.text for one in whole]
    room[0] = 0
    with pytest.raises(UserError, match="out of memory on one prompt"):
        tiny("c").ask(asked)


def test_the_checkpoints_own_sampling_values_are_ignored(tiny, tmp_path):
    [plain] = tiny("a").ask(requests("Hi", probabilities=True))
    shipped = tmp_path / "tiny/generation_config.json"
    shipped.write_text(json.dumps(json.loads(shipped.read_text()) | {"repetition_penalty": 50.0, "do_sample": True}))
    [again] = tiny("a").ask(requests("Hi", probabilities=True))
    assert again.key != plain.key
    assert again.token_logprobs == plain.token_logprobs
    assert tiny("a", repetition_penalty=50).ask(requests("Hi", probabilities=True))[0].text != plain.text


def test_an_encoder_decoder_answers_and_is_not_loaded_for_stored_replies(tmp_path, monkeypatch):
    model = ConfFolders(tmp_path).model("flan-t5-small")
    asked = requests("Tarn is a lake. What is Tarn?", "Answer yes or no: is ice cold?", probabilities=True)
    lake, cold = replies = Client(model, tmp_path).ask(asked)
    assert "lake" in lake.text
    assert len(cold.token_logprobs) == cold.reply_tokens
    assert cold.first_token_logprobs[cold.text] == pytest.approx(cold.token_logprobs[0])
    assert 0.5 < sum(map(math.exp, cold.first_token_logprobs.values())) <= 1
    monkeypatch.setattr(client_module, "load_backend", None)
    monkeypatch.setattr("huggingface_hub.hf_hub_download", None)
    assert Client(model, tmp_path).ask(asked) == replies


def test_remote_code_runs_only_where_the_model_file_says(tiny, tmp_path):
    (tmp_path / "tiny/own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    (tmp_path / "tiny/config.json").write_text(json.dumps({"model_type": "own", "auto_map": {"AutoConfig": "own.C"}}))
    with pytest.raises(UserError, match="trust_remote_code: true"):
        tiny("journal").ask(requests("Hi"))
    assert not (tmp_path / "ran").exists()


def test_a_gated_model_gets_a_message_about_access():
    model = ModelFile(name="m", backend="vllm", model="lab/gated")
    with pytest.raises(UserError, match=r"huggingface\.co/lab/gated and set HF_TOKEN"), explained(model):
        raise OSError("cannot load") from GatedRepoError.__new__(GatedRepoError)


def test_nli_finds_support_after_700_filler_words(real_nli):
    premise = "Rain fell on the quiet hills. " * 117 + "The Selkie Tunnel opened in 2029."
    found, absent = real_nli([(premise, "The Selkie Tunnel opened in 2029."), (premise, "The tunnel is made of ice.")])
    assert found.entailment > 0.8 > absent.entailment


def test_nli_never_cuts_a_claim(real_nli):
    [verdict] = real_nli([("Rain fell.", "Rain fell. " * 300)])
    assert not verdict.fits


def test_nli_labels_are_found_by_name():
    from ragtrust.models.nli_network import label_columns

    file = NliFile(kind="classifier", model="m")
    assert label_columns({0: "ENTAILMENT", 1: "neutral", 2: "Contradiction"}, file) == {
        "entailment": 0,
        "contradiction": 2,
    }
    assert label_columns({0: "not_entailment", 1: "entailment"}, file) == {"entailment": 1}
    with pytest.raises(UserError, match="labels"):
        label_columns({0: "LABEL_0", 1: "LABEL_1"}, file)


def test_nli_with_swapped_labels_fails_its_check(tmp_path):
    swapped = {"entailment": "contradiction", "contradiction": "entailment"}
    file = NliFile(kind="classifier", model="cross-encoder/nli-deberta-v3-small", labels=swapped)
    with pytest.raises(UserError, match="known pair"):
        NliClient(file, tmp_path)([("a", "b")])


def test_a_t5_that_writes_its_label_can_be_the_nli_model(tmp_path):
    template = "{premise}\nDoes it follow that {claim}\nOptions: yes, no"
    file = NliFile(kind="seq2seq", model="google/flan-t5-base", template=template, entailed="yes", not_entailed="no")
    yes, no = NliClient(file, tmp_path)(
        [("Tarn is a deep lake.", claim) for claim in ("Tarn is a lake.", "Tarn is dry.")]
    )
    assert yes.entailment > 0.5 > no.entailment
    assert yes.contradiction is None


def test_prompts_read_singly_and_decoded_together_give_the_plain_replies(tmp_path):
    from transformers import AutoModelForCausalLM, AutoTokenizer

    model = ConfFolders(tmp_path).model("smollm2-135m")
    asked = requests("Name a fruit.", "The key is under the blue pot. " * 5 + "Where is the key?", probabilities=True)
    replies = Client(model, tmp_path).ask(asked)
    tokenizer, network = AutoTokenizer.from_pretrained(model.model), AutoModelForCausalLM.from_pretrained(model.model)
    for request, reply in zip(asked, replies, strict=True):
        chat = [{"role": "user", "content": request.messages[0].content}]
        inputs = tokenizer.apply_chat_template(chat, add_generation_prompt=True, return_tensors="pt")
        plain = network.float().generate(**inputs, max_new_tokens=8, output_scores=True, return_dict_in_generate=True)
        expected = [step.log_softmax(-1).max().item() for step in plain.scores]
        assert reply.token_logprobs == pytest.approx(expected, abs=1e-3)


def test_reasoning_that_only_special_tokens_mark_is_kept_apart(tokenizer):
    tokenizer.add_special_tokens({"extra_special_tokens": ["[THINK]", "[/THINK]"]})
    texts = ("[THINK]Hm.[/THINK]No.", f"No.{tokenizer.eos_token}")
    decoded = [decode(tokenizer, tokenizer.encode(text, add_special_tokens=False)) for text in texts]
    assert decoded == [texts[0], "No."]


def test_the_private_interfaces_that_we_use_still_do_what_we_rely_on(tiny, tmp_path):
    import torch
    from transformers import AutoModelForCausalLM

    from ragtrust.models import prefill, torch_tools

    network, tokens = AutoModelForCausalLM.from_pretrained(tmp_path / "tiny"), torch.tensor([[5, 6, 7]])
    assert prefill.can_prefill(network)
    with torch.inference_mode():
        plain = network(tokens).logits
        cached = network(tokens[:, -1:], cache=prefill.prefilled(network, tokens.tolist(), 1)).logits
        torch.testing.assert_close(cached, plain[:, -1:])
        torch_tools._multiply_with_onednn(network)
        torch.testing.assert_close(network(tokens).logits, plain)


@pytest.mark.parametrize("name", ["smollm2-135m", "flan-t5-small"])
def test_stop_strings_a_forced_beginning_and_tokens(tmp_path, name):
    asked = (
        "What is the capital of France?" if name == "smollm2-135m" else "Translate to German: The house is very big."
    )
    client = Client(ConfFolders(tmp_path).model(name), tmp_path)
    [whole] = client.ask([Generate(asked, 10, tokens=True)])
    first, second, third, *_ = whole.text.split()
    calls = [Generate(asked, 10, stop=[f" {third}"], tokens=True), Generate(asked, 10, prefix=f"{first} {second}")]
    cut, forced, beside = client.ask([*calls, Generate(asked, 10)])
    assert "".join(whole.token_texts).strip() == whole.text == beside.text
    assert (cut.text, cut.status, "".join(cut.token_texts).strip()) == (f"{first} {second}", "ok", cut.text)
    assert cut.reply_tokens < whole.reply_tokens
    assert cut.token_logprobs == pytest.approx(whole.token_logprobs[: len(cut.token_texts)], abs=1e-3)
    assert forced.prompt_tokens > whole.prompt_tokens
    # T5 has it at the end of its prompt, and writes a reply of its own.
    assert name == "flan-t5-small" or forced.text.startswith(third)
