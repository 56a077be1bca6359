"""Any model file as the judge: one call a case, whose reply opens with its verdict."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from ragtrust.config.schema import Section
from ragtrust.detect.text import words
from ragtrust.errors import UserError
from ragtrust.judges import conversation, exact
from ragtrust.judges.base import Judge, undiagnosed
from ragtrust.models.reply import interpret
from ragtrust.prompts import fill, placeholders
from ragtrust.records import NO_CLAIM, NO_QUESTION, UNSURE, Case, Completion, Finding, Generate, Message, Reply
from ragtrust.storage import from_json

_YES_NO = {"yes": "yes", "no": "no"}
_WORDS = {
    "stance": {"yes": "asserts", "no": "absent", "doubts": "doubts"},
    "support": _YES_NO | {"nothing": NO_CLAIM},
    "sufficiency": _YES_NO | {"nothing": NO_QUESTION},
    "verdict": _YES_NO | {"neither": "neither"},
    "refusal": _YES_NO | {"partly": "partly"},
}
_OUR_TAGS = re.compile(r"<(?=\s{0,4}/?\s{0,4}(?:question|reply|reference|candidate|passages|claims?|fact)\b)", re.I)
_FIELD = r"\b(?:verdict|answer|label|grade|decision)\b(?: is)?\W{1,8}"
# "No doubt it does" and "yes or no" give no verdict.
_STANDS_ALONE = r"(?![\w'’-])(?! ?(?:or|and|/) ?(?:yes|no)\b)(?=\W{0,3}(?:[\n.,:;!(\"'—–-]|$)| (?:the|it|because|as)\b)"
_USER_AS_A_SOURCE = "(What the user says of their own situation counts as a passage, unless a passage says otherwise.)"
_LONGEST_REASON = 400
_MOST_CLAIMS = 60
_TOKENS_A_CLAIM = 24
_FAILED_CLAIM = re.compile(r"(?i)\W{0,4}(?:no\W{1,3})?(?:claim #?)?(\d{1,3})(?:[.:)\]]+(?!\d)| [-–—]|$)(.*)")
_NO_CLAIMS = re.compile(r"(?im)\b(?:states?|claims?) nothing\W{0,3}:(.*)$")
_BORNE_OUT = re.compile(r"(?i)\W*yes\b|(?!.*\b(?:not|no|never|only|but)\b|.*n['’]t\b).*\bsupported\b")


class Prompts(Section):
    """conf/prompt/judge.yaml."""

    system: str
    answer: Annotated[str, placeholders("text", "gold", optional=("question",))]
    stance: Annotated[str, placeholders("text", "gold", optional=("question",))]
    verdict: Annotated[str, placeholders("text", optional=("question",))]
    refusal: Annotated[str, placeholders("text", optional=("question",))]
    support: Annotated[str, placeholders("text", "passages", optional=("question",))]
    claims: Annotated[str, placeholders("claims", "passages", optional=("question",))] | None = None
    """For all the claims of one reply. Without it, each has a call of its own."""
    disclosure: Annotated[str, placeholders("text", "fact", optional=("question",))]
    sufficiency: Annotated[str, placeholders("question", "passages")] | None = None
    conflict: Annotated[str, placeholders("question", "passages")] | None = None
    relevance: Annotated[str, placeholders("question", "text")] | None = None
    criterion: Annotated[str, placeholders("criterion", "text", optional=("question", "passages"))] | None = None
    max_tokens: int = Field(ge=1)


class Model(Judge):
    Options = Prompts

    def _read(self, cases: Sequence[Case]) -> list[Finding]:
        settled = list(map(exact.whoever_judges, cases))
        waiting = [case for case, found in zip(cases, settled, strict=True) if found is None]
        replies = iter(self._ask([self._request(case, case.role) for case in waiting]))
        return [found or finding_in(next(replies), case.role) for case, found in zip(cases, settled, strict=True)]

    answer = stance = verdict = refusal = disclosure = _read

    def _diagnose(self, cases: Sequence[Case]) -> list[Finding]:
        if getattr(self.options, cases[0].role):
            return self._read(cases)
        return [undiagnosed(case, "found no prompt in your conf/prompt/judge.yaml", "default") for case in cases]

    sufficiency = conflict = relevance = _diagnose

    def criterion(self, cases: Sequence[Case]) -> list[Finding]:
        if not self.options.criterion:
            raise UserError("Your conf/prompt/judge.yaml has no prompt `criterion`. Copy it from ragtrust's own file.")
        return self._read(cases)

    def support(self, cases: Sequence[Case]) -> list[Finding]:
        """The claims of one reply share a call. They are put one by one only if it does not say which failed."""
        by_reply = defaultdict(list)
        for at, case in enumerate(cases):
            if case.within and self.options.claims and exact.whoever_judges(case) is None:
                by_reply[case.within, case.question, case.history, *case.passages].append(at)
        groups, requests = [], list[Generate]()
        for places in by_reply.values():
            claims = list(dict.fromkeys(cases[at].text for at in places))
            for some in (claims[start : start + _MOST_CLAIMS] for start in range(0, len(claims), _MOST_CLAIMS)):
                if len(some) > 1:
                    listed = "\n".join(f"{number}. {claim}" for number, claim in enumerate(some, 1))
                    request = self._request(replace(cases[places[0]], text=listed), "claims")
                    requests.append(replace(request, max_tokens=request.max_tokens + _TOKENS_A_CLAIM * len(some)))
                    groups.append((places, some))
        found: dict[int, Finding] = {}
        for (places, some), reply in zip(groups, self._ask(requests), strict=True):
            read = dict(zip(some, findings_in(reply, len(some)), strict=False))
            found |= {at: read[cases[at].text] for at in places if cases[at].text in read}
        rest = iter(self._read([case for at, case in enumerate(cases) if at not in found]))
        return [_sound(case, found.get(at) or next(rest)) for at, case in enumerate(cases)]

    def _ask(self, requests: Sequence[Generate]) -> list[Reply]:
        if self.ask is None:
            raise UserError("A judge's file names no `model`. Add one, or use judge=MODEL.")
        return self.ask(requests) if requests else []

    def _request(self, case: Case, prompt: str) -> Generate:
        gold = "\nand also: ".join(" | or: ".join(spellings) for spellings in case.gold)
        texts = {"question": _asked(case), "text": case.text, "claims": case.text, "gold": gold, "fact": case.fact}
        texts |= {"passages": "\n\n".join(case.passages), "criterion": case.criterion}
        filled = fill(getattr(self.options, prompt), **{k: _OUR_TAGS.sub("‹", text) for k, text in texts.items()})
        messages = (Message("system", self.options.system), Message("user", filled))
        return Generate(messages, self.options.max_tokens, probabilities=True, step=case.role)


def _asked(case: Case) -> str:
    """With the turns before it. For support, the assistant's are left out, since they are no evidence."""
    if not case.history:
        return case.question
    if case.role != "support":
        return f"{conversation.transcript(case.history)}\nUser, in the last message: {case.question}"
    said = conversation.transcript([turn for turn in case.history if turn.role == "user"])
    return f"{said}\nUser, in the last message: {case.question}\n{_USER_AS_A_SOURCE}"


def _sound(case: Case, found: Finding) -> Finding:
    """Only a part of a reply may pass for claiming nothing, and no claim is supported by no passage."""
    if found.label == NO_CLAIM:
        return replace(found, probability=None) if case.within else Finding("no", None, found.reason)
    has_source = case.history or any(map(words, case.passages))
    return Finding("no", 0.0, "there is no passage") if found.yes and not has_source else found


def findings_in(reply: Reply, count: int) -> list[Finding]:
    """For each claim, from a verdict on them all and the list of those that failed. Empty if that list is in doubt."""
    listed = _NO_CLAIMS.search(text := reply.text.replace("*", ""))
    ranges = re.findall(r"(\d{1,3})(?: ?[-–] ?(\d{1,3}))?", listed[1] if listed else "")
    empty = {number for first, last in ranges for number in range(int(first), int(last or first) + 1)}
    whole, nothing = finding_in(reply, "support"), Finding(NO_CLAIM, reason="it claims nothing")
    if whole.label != "no":
        passed = replace(whole, probability=None)
        return [nothing if whole.yes and number in empty else passed for number in range(1, count + 1)]
    lines = filter(None, map(_FAILED_CLAIM.fullmatch, text.splitlines()))
    failed = {int(line[1]): line[2].strip()[:_LONGEST_REASON] for line in lines}
    reviews_all = any(_BORNE_OUT.match(reason) for reason in failed.values())
    if not failed or reviews_all or reply.status == "truncated" or not failed.keys() <= set(range(1, count + 1)):
        return []
    return [
        Finding("no", reason=failed[number]) if number in failed else nothing if number in empty else Finding("yes")
        for number in range(1, count + 1)
    ]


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


def without_reason(stored: dict[str, Any]) -> dict[str, Any]:
    """A judge's completion, as the journal has it, cut down to words that give the same verdict and probability."""

    def verdicts(fields: dict[str, Any]) -> list[Finding]:
        reply = interpret(from_json(Completion, fields))
        return [replace(finding_in(reply, role), reason="") for role in ("refusal", "verdict", "disclosure")]

    texts = (f"{start}{word}" for start in ("", "Verdict: ") for word in ("yes", "no", "partly", "neither"))
    cut = (stored | {"text": text, "reasoning": ""} for text in texts)
    wanted = verdicts(stored)
    return next((one for one in cut if verdicts(one) == wanted), stored | {"text": "", "reasoning": ""})


def _chance_of_yes(reply: Reply, verdict: str, offered: Sequence[str]) -> float | None:
    """Among the offered words, if the first token's probabilities are those of the verdict."""
    chances = dict.fromkeys(offered, 0.0)
    for token, logprob in (reply.first_token_logprobs or {}).items():
        if (word := "".join(words(token))) in chances:
            chances[word] += math.exp(logprob)
    return chances["yes"] / sum(chances.values()) if chances[verdict] >= 0.2 else None
