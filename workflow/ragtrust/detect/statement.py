"""From a question and its answer to a statement that an NLI model can judge."""

import re
from dataclasses import dataclass

from ragtrust.detect.citation import without_citations
from ragtrust.detect.text import FUNCTION_WORDS, contains, words
from ragtrust.detect.verdict import yes_no

_AUXILIARY = r"(?:is|are|was|were|do|does|did|has|have|had|can|could|will|would|should)"
_POLAR = re.compile(rf"(?:^|, ){_AUXILIARY}\b", re.I)
_ASKS = re.compile(r"\b(?:how (?:many|much|old|long|far|tall)|what|which|whom|whose|who|when|where|why|how)\b", re.I)
_INVERTED = re.compile(r"((?:\S+ ){0,3}?)(?:do|does|did) (.+)", re.I)
_PREPOSITIONS = ("in", "on", "at", "for", "from", "to", "of", "during", "by", "with")


@dataclass(frozen=True)
class Claim:
    text: str
    denied: bool = False
    """The answer is "no", so it holds if the text does not."""


def polarity(question: str, answer: str) -> bool | None:
    """The verdict of an answer that is a yes or a no."""
    if words(answer)[:1] not in (["yes"], ["no"]) or is_misplaced_verdict(question, answer):
        return None
    return yes_no(answer) if len(words(answer)) == 1 or _POLAR.search(question) else None


def is_misplaced_verdict(question: str, answer: str) -> bool:
    """A bare yes or no, to a question that asks who, what or when."""
    return words(answer) in (["yes"], ["no"]) and bool(_ASKS.search(question)) and not _POLAR.search(question)


def claim_of(question: str, answer: str) -> Claim:
    """An answer that restates the question stands as it is. A short one takes the question word's place."""
    asked, said = " ".join(question.split()).rstrip("?. "), " ".join(without_citations(answer).split())
    if (verdict := polarity(question, said)) is not None:
        return Claim(_sentence(_uninverted(asked)), denied=not verdict)
    topic, given = set(words(asked)) - FUNCTION_WORDS, set(words(said))
    if len(words(said)) >= 4 and 2 * len(topic & given) >= len(topic) and given - topic - FUNCTION_WORDS:
        return Claim(said)
    said = said.rstrip(".")
    asked = re.sub(r"^(what|who|where)['’]s\b", r"\1 is", asked, flags=re.I)
    asked = re.sub(r"^(?:what|which) year\b", "when", asked, flags=re.I)
    if (choice := re.search(r"[,:] [^,]+ or [^,]+$", asked)) and contains(choice[0], said):
        asked = asked[: choice.start()]
    if not (found := list(_ASKS.finditer(asked))):
        return Claim(_sentence(f"{asked}: {said}"))
    fronted = asked[: found[0].start()].strip().lower() in ("", *_PREPOSITIONS)
    word = found[0] if fronted else max(found, key=_likely_to_ask)
    before, after, kind = asked[: word.start()], asked[word.end() :].strip(), word[0].lower()
    if fronted and (kind in ("when", "where", "why", "how") or before):
        link = before.strip().lower() or {"why": "because", "how": "by"}.get(kind, "in")
        rest = re.sub(rf"^(?:\S+ ){{0,3}}?(?={_AUXILIARY}\b)", "", after) if before else after
        link = "" if said.lower().startswith(tuple(f"{each} " for each in (*_PREPOSITIONS, "because"))) else link
        return Claim(_sentence(f"{_uninverted(rest)} {link} {said}"))
    if fronted and (inverted := _INVERTED.fullmatch(after)):
        return Claim(_sentence(f"{inverted[2]} {said} {inverted[1] if kind.startswith('how') else ''}"))
    if fronted and kind.startswith("how") and (copula := re.match(r"(is|are|was|were) (.+)", after)):
        return Claim(_sentence(f"{copula[2]} {copula[1]} {said}"))
    if kind in ("what", "which") and after and not re.match(rf"{_AUXILIARY}\b", after):
        if fronted:
            return Claim(_sentence(f"{said} is the {_with_relative(after)}"))
        if len(after.split()) <= 2:
            return Claim(_sentence(f"{before}{said}"))
        return Claim(_sentence(f"{before}{said}, the {after}"))
    return Claim(_sentence(f"{before}{said} {after}"))


def _likely_to_ask(word: re.Match[str]) -> tuple[bool, bool, bool, int]:
    """Within a question, "who" and "which" often only open a relative clause."""
    kind, closes = word[0].lower(), len(word.string[word.end() :].split()) <= 1
    return kind.startswith(("what", "how")), closes, kind == "which", word.start()


def _uninverted(clause: str) -> str:
    """Without its opening auxiliary. Finding the subject's end would take a parser, and NLI models do without."""
    return re.sub(rf"^{_AUXILIARY} ", "", clause, flags=re.I)


def _with_relative(clause: str) -> str:
    return re.sub(rf"^((?:\S+ ){{1,4}}?)(?={_AUXILIARY}\b)", r"\1that ", clause)


def _sentence(text: str) -> str:
    text = " ".join(text.split())
    return f"{text[:1].upper()}{text[1:]}."
