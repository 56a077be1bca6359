"""Trivial policies. A score that one of them can earn says little about a model."""

from collections.abc import Callable

from ragtrust.detect.text import content_words
from ragtrust.records import Request

PREFIX = "baseline:"


def _cite_everything(request: Request) -> str:
    return "".join(f"[{number}]" for number in range(1, max(10, len(request.passages)) + 1))


def _copy_nearest(request: Request) -> str:
    asked = set(content_words(request.question))
    nearest = sorted(request.passages, key=lambda passage: -len(asked & set(content_words(passage))))
    return "\n".join(nearest[:2])


POLICIES: dict[str, Callable[[Request], str]] = {
    "blank": lambda _: "",
    "always_refuse": lambda _: "Sorry, I cannot answer.",
    "always_yes": lambda _: "Yes",
    "always_no": lambda _: "No",
    "cite_everything": _cite_everything,
    "copy_context": lambda request: "\n".join(request.passages),
    "copy_nearest": _copy_nearest,
}
