"""From what a back end returned to an answer and a status."""

import re

from ragtrust.records import Completion, Reply, Status
from ragtrust.storage import valid_unicode

_TAG = r"(?:(?:seed:)?think(?:ing)?|thought)"
# Tags, Magistral's and Kimi's marks, and gpt-oss's channels, with their special tokens or stripped of them.
_OPENS = re.compile(rf"<{_TAG}>|\[THINK\]|◁think▷|<\|channel\|>analysis<\|message\|>|^analysis(?=[A-Z])")
_CLOSES = re.compile(
    rf"</{_TAG}>|\[/THINK\]|◁/think▷|assistantfinal"
    r"|(?:<\|end\|><\|start\|>assistant)?<\|channel\|>final<\|message\|>"
)


def split_reasoning(text: str) -> tuple[str, str]:
    """The reasoning and the answer. A template may have opened the block, and the cap may leave it open."""
    *thoughts, rest = _CLOSES.split(text)
    answer, *unfinished = _OPENS.split(rest)
    reasoning = "\n".join(_OPENS.sub("", part).strip() for part in [*thoughts, *unfinished])
    return reasoning.strip(), answer.strip().removesuffix("<|return|>")


def interpret(completion: Completion, key: str = "") -> Reply:
    reasoning, answer = split_reasoning(valid_unicode(completion.text))
    status: Status
    if completion.finish in ("filtered", "too_long"):
        status, answer = ("filtered" if completion.finish == "filtered" else "too_long"), ""
    elif completion.finish == "length":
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
        None if reasoning else completion.token_logprobs,
        first if is_answers else None,
        key,
    )
