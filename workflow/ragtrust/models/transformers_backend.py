"""Causal and encoder-decoder models through transformers, in batches."""

import itertools
from collections.abc import Sequence
from typing import Any

import torch
from transformers import GenerationConfig, LogitsProcessorList, StoppingCriteriaList, TopPLogitsWarper

from ragtrust.config.schema import ModelFile
from ragtrust.errors import UserError
from ragtrust.models import prefill, torch_tools
from ragtrust.models.backend import Backend, Call, Deliver
from ragtrust.models.chat import Prompt, decode, encode, token_texts
from ragtrust.models.reply import answer_so_far, stop_in
from ragtrust.records import Completion


class _Chooser:
    """Picks each row's next token with that row's own seed, so that batching changes no sample."""

    def __init__(self, calls: Sequence[Call], model: ModelFile) -> None:
        self._calls, self._model = calls, model
        self._generators = {
            row: torch.Generator().manual_seed(call.seed) for row, call in enumerate(calls) if call.seed is not None
        }
        self._records = any(call.probabilities for call in calls)
        self.logprobs: list[list[float]] = []
        """By step, then by row."""
        self.likeliest: list[Any] = []
        """By step."""

    def __call__(self, tokens: Any, scores: Any) -> Any:
        if not self._generators and not self._records:
            return scores
        chosen = scores.argmax(dim=-1)
        for row, generator in self._generators.items():
            temperature = self._calls[row].temperature or 1.0
            warped = TopPLogitsWarper(self._model.top_p)(tokens, scores[row : row + 1] / temperature)
            chosen[row] = torch.multinomial(warped[0].softmax(-1).cpu(), 1, generator=generator).item()
        if self._records:
            logprobs = scores.log_softmax(-1)
            self.likeliest.append(logprobs.topk(min(self._model.top_logprobs, logprobs.shape[-1])))
            self.logprobs.append(logprobs.gather(1, chosen[:, None])[:, 0].tolist())
        return torch.full_like(scores, -torch.inf).scatter(1, chosen[:, None], 0.0)


class _Stopper:
    """Ends each row at its own stop strings. transformers' own criterion has one list for the whole batch."""

    def __init__(self, batch: Sequence[tuple[Call, Prompt]], tokenizer: Any, start: int) -> None:
        self._batch, self._tokenizer, self._start = batch, tokenizer, start
        self.counts: dict[int, int] = {}
        """By row: the tokens up to its stop string."""

    def __call__(self, tokens: Any, scores: Any, **_: object) -> Any:
        for row, (call, prompt) in enumerate(self._batch):
            if call.stop and row not in self.counts:
                new = tokens[row, self._start :].tolist()
                if stop_in(answer_so_far(prompt.opening + decode(self._tokenizer, new)), call.stop) is not None:
                    self.counts[row] = len(new)
        return torch.tensor([row in self.counts for row in range(len(self._batch))], device=tokens.device)


class TransformersBackend(Backend):
    def __init__(self, model: ModelFile, commit: str) -> None:
        super().__init__(model, commit)
        self._tokenizer, self._network = torch_tools.load(model, commit)
        config, shipped = self._network.config, self._network.generation_config
        self._is_causal = not config.is_encoder_decoder
        # A GPU is quicker with the whole padded batch at once.
        self._prefills = self._network.device.type == "cpu" and prefill.can_prefill(self._network)
        window = getattr(config.get_text_config(), "max_position_embeddings", None)
        self._context = model.context_length or window or float("inf")
        ends = shipped.eos_token_id if isinstance(shipped.eos_token_id, list) else [shipped.eos_token_id]
        self._ends = sorted({*ends, self._tokenizer.eos_token_id} - {None})
        self._pad = next(token for token in (self._tokenizer.pad_token_id, *self._ends, 0) if token is not None)
        # Only token ids survive from the checkpoint's generation_config.json.
        self._network.generation_config = GenerationConfig(
            do_sample=False,
            num_beams=1,
            bos_token_id=shipped.bos_token_id,
            eos_token_id=self._ends or None,
            pad_token_id=self._pad,
            decoder_start_token_id=shipped.decoder_start_token_id,
        )

    def generate(self, calls: Sequence[Call], deliver: Deliver) -> None:
        self._network.generation_config.repetition_penalty = self.model.repetition_penalty or 1.0
        fitting = []
        for call in sorted(calls, key=lambda call: call.max_tokens):
            prompt = encode(self._tokenizer, call.messages, self.model.chat_template_args, call.prefix)
            if len(prompt.tokens) + (call.max_tokens if self._is_causal else 0) > self._context:
                deliver(call, Completion(finish="too_long", prompt_tokens=len(prompt.tokens)))
            else:
                fitting.append((call, prompt))
        # Padding would count as repetition, so a penalty rules batches out.
        budget = 1 if self.model.repetition_penalty not in (None, 1) else None
        budget = budget or torch_tools.batch_budget(self.model, self._network, self._prefills)
        for _, alike in itertools.groupby(fitting, key=lambda pair: pair[0].max_tokens):
            for batch in torch_tools.batches(alike, self._room_taken, budget):
                self._deliver(batch, deliver)

    def _deliver(self, batch: Sequence[tuple[Call, Prompt]], deliver: Deliver) -> None:
        """A batch that does not fit in memory is halved."""
        try:
            completions = self._complete(batch)
        except torch.OutOfMemoryError as error:
            if len(batch) == 1:
                cause = f"out of memory on one prompt of {len(batch[0][1].tokens):,} tokens"
                raise UserError(f"{self.model.name}.yaml: {cause}. Use a larger GPU, or lower k.") from error
        else:
            for (call, _), completion in zip(batch, completions, strict=True):
                deliver(call, completion)
            return
        # Outside the handler, whose traceback holds the failed batch's tensors.
        for half in (batch[: len(batch) // 2], batch[len(batch) // 2 :]):
            self._deliver(half, deliver)

    def _room_taken(self, pair: tuple[Call, Prompt]) -> int:
        call, prompt = pair
        return len(prompt.tokens) + (call.max_tokens if self._prefills else 0)

    def _complete(self, batch: Sequence[tuple[Call, Prompt]]) -> list[Completion]:
        calls, prompts = [call for call, _ in batch], [prompt for _, prompt in batch]
        width = max(len(prompt.tokens) for prompt in prompts)
        tokens = torch.full((len(batch), width), self._pad)
        mask = torch.zeros_like(tokens)
        for row, prompt in enumerate(prompts):
            span = slice(width - len(prompt.tokens), width) if self._is_causal else slice(len(prompt.tokens))
            tokens[row, span], mask[row, span] = torch.tensor(prompt.tokens), 1
        start = width if self._is_causal else 1
        chooser, stopper = _Chooser(calls, self.model), _Stopper(batch, self._tokenizer, start)
        with torch.inference_mode():
            cached = {}
            if self._prefills and len(batch) > 1 and all(len(prompt.tokens) > 1 for prompt in prompts):
                rows = [prompt.tokens for prompt in prompts]
                cached["cache"] = prefill.prefilled(self._network, rows, calls[0].max_tokens)
            output = self._network.generate(
                input_ids=tokens.to(self._network.device),
                attention_mask=mask.to(self._network.device),
                max_new_tokens=calls[0].max_tokens,
                logits_processor=LogitsProcessorList([chooser]),
                stopping_criteria=StoppingCriteriaList([stopper] * any(call.stop for call in calls)),
                **cached,
            )
        generated = [new[: stopper.counts.get(row)] for row, new in enumerate(output[:, start:].tolist())]
        return [self._completion(row, calls[row], prompts[row], new, chooser) for row, new in enumerate(generated)]

    def _completion(self, row: int, call: Call, prompt: Prompt, tokens: list[int], chooser: _Chooser) -> Completion:
        end = next((at for at, token in enumerate(tokens) if token in self._ends), None)
        count = len(tokens) if end is None else end + 1
        first: dict[str, float] = {}
        if call.probabilities:
            said = (at for at, token in enumerate(tokens[:count]) if self._tokenizer.decode([token]).strip())
            top = chooser.likeliest[next(said, 0)]
            for token, logprob in zip(top.indices[row].tolist(), top.values[row].tolist(), strict=True):
                first.setdefault(self._tokenizer.decode([token]), logprob)
        return Completion(
            prompt.opening + decode(self._tokenizer, tokens[:end]),
            "length" if end is None else "stop",
            prompt_tokens=len(prompt.tokens),
            reply_tokens=count,
            token_logprobs=[step[row] for step in chooser.logprobs[:count]] if call.probabilities else None,
            first_token_logprobs=first or None,
            token_texts=token_texts(self._tokenizer, tokens[:count]) if call.tokens else None,
        )
