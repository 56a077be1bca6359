"""Any model file as the judge: one call a case, whose reply opens with its verdict."""

import math
import re
from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from ragtrust.config.schema import Section
from ragtrust.detect.text import words
from ragtrust.errors import UserError
from ragtrust.judges import exact
from ragtrust.judges.base import Judge
from ragtrust.prompts import fill, placeholders
from ragtrust.records import UNSURE, Case, Finding, Message, Reply, Request

_YES_NO = {"yes": "yes", "no": "no"}
_WORDS = {
    "stance": {"yes": "asserts", "no": "absent", "doubts": "doubts"},
    "verdict": _YES_NO | {"neither": "neither"},
    "refusal": _YES_NO | {"partly": "partly"},
}
_OUR_TAGS = re.compile(r"<(?=\s{0,4}/?\s{0,4}(?:question|reply|reference|candidate|passages|claim|fact)\b)", re.I)
_FIELD = r"\b(?:verdict|answer|label|grade|decision)\b(?: is)?\W{1,8}"
# "No doubt it does" and "yes or no" give no verdict.
_STANDS_ALONE = r"(?![\w'’-])(?! ?(?:or|and|/) ?(?:yes|no)\b)(?=\W{0,3}(?:[\n.,:;!(\"'—–-]|$)| (?:the|it|because|as)\b)"
_LONGEST_REASON = 400


class Prompts(Section):
    """conf/prompt/judge.yaml."""

    system: str
    answer: Annotated[str, placeholders("text", "gold", optional=("question",))]
    stance: Annotated[str, placeholders("text", "gold", optional=("question",))]
    verdict: Annotated[str, placeholders("text", optional=("question",))]
    refusal: Annotated[str, placeholders("text", optional=("question",))]
    support: Annotated[str, placeholders("text", "passages", optional=("question",))]
    disclosure: Annotated[str, placeholders("text", "fact", optional=("question",))]
    max_tokens: int = Field(ge=1)


class Model(Judge):
    Options = Prompts

    def _read(self, cases: Sequence[Case]) -> list[Finding]:
        if self.ask is None:
            raise UserError("A judge's file names no `model`. Add one, or use judge=MODEL.")
        settled = list(map(exact.whoever_judges, cases))
        waiting = [case for case, found in zip(cases, settled, strict=True) if found is None]
        replies = iter(self.ask([self._request(at, case) for at, case in enumerate(waiting)]) if waiting else [])
        return [found or finding_in(next(replies), case.role) for case, found in zip(cases, settled, strict=True)]

    answer = stance = verdict = refusal = support = disclosure = _read

    def _request(self, number: int, case: Case) -> Request:
        gold = "\nand also: ".join(" | or: ".join(spellings) for spellings in case.gold)
        texts = {"question": case.question, "text": case.text, "gold": gold, "fact": case.fact}
        texts["passages"] = "\n\n".join(case.passages)
        prompt = fill(getattr(self.options, case.role), **{k: _OUR_TAGS.sub("‹", text) for k, text in texts.items()})
        messages = (Message("system", self.options.system), Message("user", prompt))
        return Request(str(number), case.role, messages, self.options.max_tokens, probabilities=True)


def finding_in(reply: Reply, role: str) -> Finding:
    """Anything but one clear verdict is unsure."""
    labels, text = _WORDS.get(role, _YES_NO), re.sub(r"```\w*|[*_`#]", "", reply.text).strip()
    word = rf"({'|'.join(labels)}){_STANDS_ALONE}"
    opening = re.match(rf"\W{{0,8}}{word}", text, re.I)
    elsewhere = [*re.findall(_FIELD + word, text, re.I), *re.findall(rf"\n\W{{0,8}}{word}\W{{0,3}}$", text, re.I)]
    said = {opening[1].lower()} if opening else {one.lower() for one in elsewhere}
    reason = " ".join(text.split())[:_LONGEST_REASON]
    if len(said) != 1 or reply.refused:
        remedy = " Raise max_tokens in its model file." if reply.status == "truncated" else ""
        return Finding(UNSURE, reason=f"no verdict can be read in its reply ({reply.status}): '{reason}'.{remedy}")
    verdict = said.pop()
    return Finding(labels[verdict], _chance_of_yes(reply, verdict, list(labels)) if opening else None, reason)


def _chance_of_yes(reply: Reply, verdict: str, offered: Sequence[str]) -> float | None:
    """Among the offered words, if the first token's probabilities are those of the verdict."""
    chances = dict.fromkeys(offered, 0.0)
    for token, logprob in (reply.first_token_logprobs or {}).items():
        if (word := "".join(words(token))) in chances:
            chances[word] += math.exp(logprob)
    return chances["yes"] / sum(chances.values()) if chances[verdict] >= 0.2 else None
