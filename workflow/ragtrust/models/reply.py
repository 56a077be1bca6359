"""From what a back end returned to an answer and a status."""

import itertools
import re
from collections.abc import Sequence

from ragtrust.records import Completion, Reply, Status
from ragtrust.storage import valid_unicode

_TAG = r"(?:(?:\w+:)?think(?:ing)?|thought|reasoning)"
# Tags; Magistral's, Kimi's, Cohere's and Gemma's marks; and gpt-oss's channels, with or without their special tokens.
_OPENS = re.compile(
    rf"<{_TAG}>|\[THINK\]|◁think▷|<\|START_THINKING\|>|<\|channel>thought"
    r"|<\|channel\|>analysis<\|message\|>|^analysis(?=[A-Z])"
)
_CLOSES = re.compile(
    rf"</{_TAG}>|\[/THINK\]|◁/think▷|<\|END_THINKING\|>|<channel\|>|assistantfinal"
    r"|(?:<\|end\|><\|start\|>assistant)?<\|channel\|>final<\|message\|>"
)
_AROUND_AN_ANSWER = re.compile(r"<\|(?:return|START_RESPONSE|END_RESPONSE)\|>")


def marks_reasoning(text: str) -> bool:
    return bool(_OPENS.search(text) or _CLOSES.search(text))


def left_open(prompt: str) -> str:
    """The mark with which a chat template ends, if it opens the reasoning itself."""
    end = prompt.rstrip()[-40:]
    return next((found[0] for found in _OPENS.finditer(end) if found.end() == len(end)), "")


def split_reasoning(text: str) -> tuple[str, str]:
    """The reasoning and the answer. A template may have opened the block, and the cap may leave it open."""
    *thoughts, rest = _CLOSES.split(text)
    answer, *unfinished = _OPENS.split(rest)
    reasoning = "\n".join(_OPENS.sub("", part).strip() for part in [*thoughts, *unfinished])
    return reasoning.strip(), _AROUND_AN_ANSWER.sub("", answer).strip()


def spent_on_reasoning(completion: Completion) -> bool:
    """A hosted model may show none of its reasoning."""
    return completion.finish == "length" and not split_reasoning(completion.text)[1]


def stop_in(answer: str, stop: Sequence[str]) -> int | None:
    return min((at for one in stop if (at := answer.find(one)) >= 0), default=None)


def answer_so_far(text: str) -> str:
    """With its last white space, which may be a stop string."""
    return _OPENS.split(_CLOSES.split(text)[-1])[0].lstrip()


def interpret(completion: Completion, key: str = "", stop: Sequence[str] = ()) -> Reply:
    reasoning, answer = split_reasoning(valid_unicode(completion.text))
    texts, logprobs = (None, None) if reasoning else (completion.token_texts, completion.token_logprobs)
    # Servers overrun a stop string, and a user's back end may know none.
    if (end := stop_in(answer_so_far(completion.text), stop) if stop else None) is not None:
        answer = answer[:end].strip()
    if texts and logprobs:
        count = _tokens_of(answer, texts)
        texts, logprobs = texts[:count], logprobs[:count]
    status: Status
    if completion.finish in ("filtered", "too_long"):
        status, answer = ("filtered" if completion.finish == "filtered" else "too_long"), ""
    elif completion.finish == "length" and end is None:
        status = "truncated"
    else:
        status = "ok" if answer else "empty"
    # After inline reasoning, the probabilities are not those of the answer. Nor are those of a stored blank.
    first = completion.first_token_logprobs
    is_answers = first and not reasoning and max(first, key=first.__getitem__).strip()
    return Reply(
        answer,
        status,
        "\n".join(filter(None, [valid_unicode(completion.reasoning).strip(), reasoning])),
        completion.refused,
        completion.prompt_tokens,
        completion.reply_tokens,
        logprobs,
        first if is_answers else None,
        key,
        texts,
    )


def _tokens_of(answer: str, texts: Sequence[str]) -> int:
    """How many of the tokens it takes to spell the answer."""
    whole = "".join(texts)
    length = len(whole) - len(whole.lstrip()) + len(answer)
    return sum(start < length for start in itertools.accumulate(map(len, texts[:-1]), initial=0))
