"""Asking a model, so that no reply is paid for twice."""

import inspect
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

from ragtrust import replay
from ragtrust.config.keys import scrubbed
from ragtrust.config.schema import Ability, ModelFile, import_object
from ragtrust.errors import UserError
from ragtrust.journal import Journal
from ragtrust.migrations import LOWER_CAPS
from ragtrust.models.backend import Backend, Call, Failure, load_backend, refuse_if_unable
from ragtrust.models.chat import fold_system
from ragtrust.models.endpoints import Endpoints
from ragtrust.models.hub import resolve_commit
from ragtrust.models.reply import interpret, spent_on_reasoning
from ragtrust.progress import Progress, announce, say, warn
from ragtrust.records import Completion, Generate, Reply
from ragtrust.storage import digest, file_sha256, from_json

CAP_SPENT = (
    "many replies reach their cap before the answer begins, as when a model reasons first. Set `max_tokens: 4096` "
    "or more there, or switch its reasoning off."
)
still_filtered: set[str] = set()
"""The models that a filter kept from answering something in this process. Such a job is due again in the next run."""
_LATEST = 8
"""Of this many latest replies, half must end before their answer for the run to warn of CAP_SPENT."""
# These decide speed and memory, not replies.
_ENGINE_RESOURCES = frozenset(
    {
        "cpu_offload_gb",
        "disable_log_stats",
        "distributed_executor_backend",
        "download_dir",
        "enable_prefix_caching",
        "enforce_eager",
        "gpu_memory_utilization",
        "max_model_len",
        "max_num_batched_tokens",
        "max_num_seqs",
        "pipeline_parallel_size",
        "tensor_parallel_size",
    }
)


def deciding_fields(model: ModelFile) -> dict[str, Any]:
    """What in a model file decides its replies. Journals are keyed on this: add a field only when it is set."""
    model = model.revealed()
    # Release 78e7917 took these for a server and did not send them, so its replies are not the ones asked for.
    was_unsent = model.chat_template_args or (model.temperature is None and model.top_p != 1)
    later = {"headers": model.headers, "sent": model.backend == "openai" and bool(was_unsent)}
    return {name: value for name, value in later.items() if value} | {
        "backend": model.backend,
        "model": model.model,
        "revision": None if model.is_local else model.revision,
        "endpoint": model.endpoint_id or (model.base_url or "").rstrip("/"),
        "dtype": model.dtype,
        "trust_remote_code": model.trust_remote_code,
        "top_p": model.top_p,
        "repetition_penalty": model.repetition_penalty,
        "chat_template_args": model.chat_template_args,
        "engine": {name: value for name, value in model.engine.items() if name not in _ENGINE_RESOURCES},
        "max_tokens_field": model.max_tokens_field,
        "extra_body": model.extra_body,
        "options": model.options,
    }


def _plugin_hash(model: ModelFile) -> str:
    """An edit to a user's own back end may change its replies, unless `endpoint_id` vouches that it does not."""
    if ":" not in model.backend or model.endpoint_id:
        return ""
    return file_sha256(Path(inspect.getfile(import_object(model.backend))))


def identity_of(model: ModelFile, journal: Path) -> tuple[str, str]:
    """The name of its replies in the journal, and the commit to load."""
    if model.journal_id:
        return model.journal_id, ""
    commit = resolve_commit(model, journal) if model.is_local else _plugin_hash(model)
    return digest([deciding_fields(model), commit]), commit


def loading_key(model: ModelFile) -> str:
    """Models with the same one share a loaded back end. A user's own may have read its sampling values at load."""
    sampling = {"temperature", "max_tokens"} | ({"top_p", "repetition_penalty"} if ":" not in model.backend else set())
    return model.model_dump_json(exclude=sampling | {"repeat"})


class Backends:
    """Those that one job has loaded."""

    def __init__(self) -> None:
        self._loaded: dict[str, Backend] = {}

    def of(self, model: ModelFile, commit: str) -> Backend:
        if (key := loading_key(model)) not in self._loaded:
            # An engine takes the whole GPU, and another form of this model has had its turn.
            for other, loaded in list(self._loaded.items()):
                if loaded.model.name == model.name or loaded.model.backend == model.backend == "vllm":
                    self._loaded.pop(other).close()
            if model.caveat:
                warn(f"{model.name}.yaml: {model.caveat}")
            self._loaded[key] = load_backend(model.revealed(), commit)
        self._loaded[key].model = model.revealed()
        return self._loaded[key]

    def close(self) -> None:
        while self._loaded:
            self._loaded.popitem()[1].close()


class Client:
    """One model behind its journal. The model is loaded when a request is first found missing."""

    def __init__(
        self,
        model: ModelFile,
        journal: Path,
        seed: int = 0,
        backends: Backends | None = None,
        namespace: str = "replies",
    ) -> None:
        self.model = model
        self._seed = seed
        self._identity, self._commit = identity_of(model, journal)
        folder = journal / namespace / self._identity
        self._journal = Journal[Call](folder, lambda call: call.key, self._too_long_key)
        can_move = model.base_url and not replay.is_on()
        self._endpoints = Endpoints(model, deciding_fields(model), journal, folder) if can_move else None
        self._backends = backends or Backends()
        self.missing = self._journal.missing
        self._asked: set[str] = set()
        self._can_ask_again = not replay.is_on()

    def ask(self, requests: Sequence[Generate]) -> list[Reply]:
        """Replies in the order of the requests. If any request fails, the rest are still asked and stored."""
        calls = [self.call(request) for request in requests]
        if missing := self.missing(calls):
            self._generate(missing, len(calls))
        elif self._endpoints:
            self._endpoints.note()
        if self._can_ask_again and (blocked := [call for call in self.filtered(calls) if call.key not in self._asked]):
            self._ask_again(blocked, len(calls))
        if self.filtered(calls):
            still_filtered.add(self.model.name)
        stored = ((one, from_json(Completion, self._journal.get(one))) for one in map(self._latest, calls))
        return [interpret(completion, call.key, call.stop) for call, completion in stored]

    def filtered(self, calls: Sequence[Call]) -> list[Call]:
        """The distinct calls that a filter has blocked each time so far."""
        return list({call.key: call for call in calls if self._finish(self._latest(call)) == "filtered"}.values())

    def call(self, request: Generate) -> Call:
        model = self.model
        messages = request.messages if model.system_role else fold_system(request.messages)
        said = [[message.role, message.content] for message in messages]
        temperature = model.temperature
        if temperature is not None and request.temperature is not None:
            temperature = float(request.temperature)
        # Repeat 1 has the seeds of a run without repeats, and so its replies.
        drawn = [self._seed, said, request.draw, *[model.repeat] * (model.repeat > 1)]
        seed = None if temperature == 0 else int(digest(drawn)[:7], 16)
        max_tokens = model.max_tokens or request.max_tokens
        probabilities = request.probabilities or request.tokens
        alternatives = model.top_logprobs if probabilities else None
        stop = tuple(filter(None, [request.stop] if isinstance(request.stop, str) else request.stop))
        # In the key only where they are set, so that the keys of all other calls stay as they were stored.
        more = [[stop, request.prefix, request.prefix and model.prefill, request.tokens]]
        more *= bool(stop or request.prefix or request.tokens)

        def under(cap: int) -> Call:
            key = digest([self._identity, said, cap, temperature, seed, alternatives, *more])
            return Call(key, messages, cap, temperature, seed, probabilities, stop, request.prefix, request.tokens)

        # A reply that ended by itself under a lower cap is the reply under this one too.
        lower = (under(cap) for cap in LOWER_CAPS if cap < max_tokens and not self._journal.get(under(max_tokens)))
        ended = (call for call in lower if self._finish(call) == "stop")
        return next(ended, None) or under(max_tokens)

    def close(self) -> None:
        self._backends.close()

    def _finish(self, call: Call) -> str | None:
        return (self._journal.get(call) or {}).get("finish")

    def _latest(self, call: Call) -> Call:
        """The call under whose key its latest outcome is stored."""
        is_lifted = self._finish(call) == "filtered" and self._journal.get(_after_filter(call))
        return _after_filter(call) if is_lifted else call

    def _ask_again(self, blocked: Sequence[Call], of: int) -> None:
        """A filter is a server's setting, and may have been lifted. Rescoring must need neither server nor key."""
        try:
            self._generate(blocked, of)
        except Exception as error:
            self._can_ask_again = False
            cause = scrubbed(str(error)).partition(" Nothing was scored.")[0]
            warn(f"{len(self.filtered(blocked)):,} filtered prompts could not be asked again, and stay so. {cause}")

    def _too_long_key(self, call: Call) -> str:
        limits = [self.model.context_length, self.model.engine.get("max_model_len")]
        # Under the key without this mark, release 78e7917 also stored throttled requests, and nothing tells them apart.
        mark = ["by status"] if self.model.backend == "openai" else []
        return digest([call.key, *limits, *mark])

    def _generate(self, calls: Sequence[Call], of: int) -> None:
        replay.refuse_to_ask(f"{len(calls):,} replies of {self.model.name}")
        needs = (one for one in get_args(Ability) if any(getattr(call, one) for call in calls))
        refuse_if_unable(self.model, needs, "a call")
        if self._endpoints:
            self._endpoints.refuse_if_moved()
        say(f"{self.model.name}: asking {len(calls):,} of {of:,} requests")
        backend = self._backends.of(self.model, self._commit)
        progress = Progress(self.model.name, len(calls))
        causes, unfinished = Counter[str](), list[bool]()

        def deliver(call: Call, outcome: Completion | Failure) -> None:
            if isinstance(outcome, Failure):
                causes[outcome.cause] += 1
            else:
                self._store(call, outcome)
                unfinished.append(spent_on_reasoning(outcome))
                if unfinished[-1] and sum(unfinished[-_LATEST:]) >= min(_LATEST, len(calls)) / 2:
                    warn(f"{self.model.name}.yaml: {CAP_SPENT}")
            progress.advance()

        backend.generate(calls, deliver)
        if failed := [call for call in calls if call.key not in self._asked]:
            causes += Counter({"not answered, or no longer asked": len(failed) - causes.total()})
            listed = "; ".join(f"{count} x {cause}" for cause, count in causes.most_common(3))
            raise UserError(
                f"{self.model.name}.yaml: {len(failed)} of {len(calls)} requests failed ({listed}). "
                "Nothing was scored. The other replies are stored; run again to ask only for these."
            )

    def _store(self, call: Call, outcome: Completion) -> None:
        if call.tokens and outcome.text and not (outcome.token_texts and outcome.token_logprobs):
            raise UserError(
                f"{self.model.name}.yaml: a reply came without its tokens' probabilities, which the method needs. "
                "Use another model."
            )
        is_again = self._finish(call) == "filtered"
        if not (is_again and outcome.finish == "filtered"):
            self._journal.add(_after_filter(call) if is_again else call, outcome, for_now=outcome.finish == "too_long")
        if self._endpoints and not self._asked:
            self._endpoints.note()
        self._asked.add(call.key)


def _after_filter(call: Call) -> Call:
    """The journal keeps a key's first value, so the reply to a prompt that was once filtered has a key of its own."""
    return replace(call, key=digest([call.key, "after a filter"]))


def say_if_remote(file: ModelFile, what: str) -> None:
    if file.base_url and not replay.is_on():
        announce(f"{what} go to {file.base_url}, the server of {file.name}, which no purge can reach.")
