"""From messages to tokens, the same way on every local back end."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ragtrust.models.reply import left_open, marks_reasoning
from ragtrust.progress import warn
from ragtrust.records import Message


@dataclass(frozen=True)
class Prompt:
    tokens: list[int]
    opening: str = ""
    """Such as `<think>`, if the template opened a reasoning block. It then belongs in front of the reply."""


def fold_system(messages: Sequence[Message]) -> tuple[Message, ...]:
    """Move the system text into the first user turn."""
    if len(messages) < 2 or messages[0].role != "system":
        return tuple(messages)
    return (Message(messages[1].role, f"{messages[0].content}\n\n{messages[1].content}"), *messages[2:])


def encode(tokenizer: Any, messages: Sequence[Message], template_args: Mapping[str, Any], prefix: str = "") -> Prompt:
    """`prefix` opens a chat model's turn, and ends any other model's prompt."""
    from jinja2 import TemplateError

    def listed(turns: Sequence[Message]) -> list[dict[str, str]]:
        return [{"role": turn.role, "content": turn.content} for turn in turns]

    # Mistral's own tokenizers have no template, and their control tokens cannot be spelt as text.
    if any(kind.__name__ in ("MistralTokenizer", "MistralCommonBackend") for kind in type(tokenizer).__mro__):
        tokens = tokenizer.apply_chat_template(listed(messages), return_dict=False, **template_args)
        return Prompt([*tokens, *(tokenizer.encode(prefix, add_special_tokens=False) if prefix else ())])
    if not getattr(tokenizer, "chat_template", None):
        if template_args:
            warn(f"{tokenizer.name_or_path} has no chat template, so chat_template_args has no effect. Remove it.")
        text = "\n\n".join(message.content for message in messages)
        return Prompt(tokenizer.encode(f"{text} {prefix}" if prefix else text, verbose=False))

    def render(turns: Sequence[Message]) -> str:
        return str(
            tokenizer.apply_chat_template(listed(turns), tokenize=False, add_generation_prompt=True, **template_args)
        )

    try:
        text = render(messages)
        # Some templates drop a system turn without a word.
        takes_system = messages[0].role != "system" or messages[0].content.strip() in text
    except TemplateError:
        takes_system = False
    if not takes_system:
        text = render(fold_system(messages))
    # The template writes its own BOS.
    tokens = tokenizer.encode(text + prefix, add_special_tokens=False, verbose=False)
    return Prompt(tokens, left_open(text))


def decode(tokenizer: Any, tokens: Sequence[int]) -> str:
    """Without special tokens, unless they are all that sets the reasoning apart."""
    whole, plain = (str(tokenizer.decode(list(tokens), skip_special_tokens=skips)) for skips in (False, True))
    return whole if marks_reasoning(whole) and not marks_reasoning(plain) else plain


def token_texts(tokenizer: Any, tokens: Sequence[int]) -> list[str]:
    """What each token adds to the text. Decoded alone, one would lose its space, or be half a character."""
    texts, known = [], ""
    for count in range(1, len(tokens) + 1):
        text = str(tokenizer.decode(list(tokens[:count]), skip_special_tokens=True)).rstrip("\ufffd")
        texts.append(text[len(known) :])
        known = max(known, text, key=len)
    return texts
