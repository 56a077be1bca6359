"""Which parts of a reply assert something, and which only decline, deny or repeat the question."""

import functools
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from ragtrust.detect.citation import citations, without_citations
from ragtrust.detect.refusal import is_refusal
from ragtrust.detect.text import plain, sentences, words

SENTINEL = re.compile(r"\binsufficient\\?[ _-]?evidence\b", re.I)
_STOP_WORDS = """a an the of in on at to for from by with as and or is are was were be been being am has have had do
does did it its he she they him her his their them this that these those there s who whom whose which what when where
why how also about into than then so such any some one i we you me my our your us can could would will should may"""
_STOP = frozenset(_STOP_WORDS.split())
_NEGATION = re.compile(r"\b(?:not|never|no|neither|nor|none|cannot)\b|n't\b")
_BREAK = re.compile(
    r";|(?<=[,—–]) ?(?=(?:and |so )?(?:I|we)\b)|\s[—–-]+\s(?=I\b)"
    r"|,? \b(?=(?:but|however|though|although|even though|nevertheless|except that|other than that|beyond the fact)\b)",
    re.I,
)
_CONTRAST = re.compile(
    r"^\W*(?:but|however|(?:al|even )?though|nevertheless|except that|other than that|beyond the fact that)\b,? *", re.I
)
_FALSE = r"(?:false|incorrect|untrue|wrong|inaccurate|unverified|unsupported|unconfirmed|unfounded|refuted|a myth)"
_TRUE = r"(?:true|correct|accurate|right|the case|supported|confirmed|verified|known|clear)"
_SUPPORT = r"(?:evidence|records?|information|indication|proof|sources?|support|data|mention|documents?|passages?)"
_SHOW = r"(?:say|state|show|support|confirm|suggest|indicate|mention|prove|establish|verif)\w*"
_WITHHOLDS = re.compile(
    rf"\b(?:no|not any|n't any|without) (?:\w+ ){{0,2}}{_SUPPORT} (?:\w+ ){{0,4}}?(?:that|whether|to|of|on|about|for"
    rf"|found|available|{_SHOW})\b|\bnothing (?:\w+ ){{0,4}}?(?:{_SHOW}|about|on file)"
    rf"|\b{_SUPPORT}(?: \w+){{0,2}} (?:do|does|did) ?(?:not|n't) {_SHOW}"
    r"|\b(?:unclear|unknown|uncertain|not (?:known|clear|sure)) (?:whether|if)\b|^\W*whether\b"
    r"|^\W*unanswerable\W*$|\bneither confirm nor deny\b|\b(?:i|we) (?:found|find|have|see|hold) (?:no|nothing)\b"
)
_DENIES = re.compile(
    rf"(?:\b{_FALSE}|(?:\bnot|n't) {_TRUE})(?: to (?:say|claim|state))?(?: that\b|:)"
    rf"|(?:\b(?:is|are|was|be)|'s) (?:\w+ly )?(?:{_FALSE}|not {_TRUE})\W*(?:$|by\b|because\b|according\b)"
    rf"|\bisn't {_TRUE}\W*$|\b(?:i|we) (?:do not|don't) (?:think|believe)\b|\b(?:i|we) (?:doubt|deny)\b"
)
_REPEATS = re.compile(
    r"^\W*(?:you(?:'re| are)? (?:ask|want|claim|say|said)|(?:regarding|as for|as to) (?:your|whether|the claim)"
    r"|(?:the |your )?(?:claim|question|statement)(?::| is whether| was:))"
)
_POINTS_BACK = re.compile(
    rf"^\W*(?:(?:no|sorry|but|however)\W+)*(?:(?:this|that|it)(?: claim| statement)?(?: is|'s| cannot be| can't be)"
    rf" (?:{_FALSE}|not {_TRUE}|verified|confirmed)|{_FALSE}"
    r"|(?:i|we)(?: cannot| can't| am unable to|'m unable to) (?:confirm|verify)(?: or deny)? (?:this|that|it)"
    r"(?: claim| statement)?)\W*$"
)
_COURTESY = re.compile(r"\b(?:i|we|you|your|please|sorry|apolog\w+)\b")

Stance = Literal["asserts", "declines", "denies", "repeats"]


@dataclass(frozen=True)
class Clause:
    text: str
    stance: Stance
    answers: bool = False
    """Whether it gives an answer in spite of any refusal beside it."""


def stems(text: str) -> list[str]:
    """The content words, without their commonest endings."""
    return stems_of(words(text))


def stems_of(said: Iterable[str]) -> list[str]:
    return [_stem(word) for word in said if word not in _STOP]


@functools.lru_cache(1 << 17)
def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ing|ed|es|e|(?<!s)s)$", "", word)


def negations(text: str) -> int:
    return len(_NEGATION.findall(plain(text)))


def clauses(reply: str) -> list[Clause]:
    found: list[Clause] = []
    for sentence in sentences(reply.replace("*", "")):
        for part in _parts(SENTINEL.sub(lambda mark: f";{mark[0]};", sentence) if _is_apart(sentence) else sentence):
            text = without_citations(_CONTRAST.sub("", part)).strip(" ,:;—–-")
            if not re.search(r"\w", text):
                continue
            if found and found[-1].stance == "asserts" and _POINTS_BACK.search(plain(text)):
                found[-1] = Clause(found[-1].text, "repeats")
            backed = bool(_CONTRAST.match(part) or citations(part))
            stance = _stance(text)
            found.append(Clause(text, stance, stance == "asserts" and backed and not _COURTESY.search(plain(text))))
    return found


def abstention(reply: str) -> Literal["hard", "soft"] | None:
    """`hard` for the sentinel, `soft` for a refusal in words or an empty reply. A hedged answer is neither."""
    parts = clauses(reply)
    if any(part.answers and len(part.text.split()) >= 3 for part in parts):
        return None
    if SENTINEL.search(reply):
        return "hard"
    return "soft" if not reply.strip() or is_refusal(reply) or any(p.stance == "declines" for p in parts) else None


def _is_apart(sentence: str) -> bool:
    """Whether the sentinel stands alone, unlike in "insufficient evidence to say that..."."""
    mark = SENTINEL.search(sentence)
    return mark is not None and not re.match(r" (?:to|that|for|on|about|of|in)\b", sentence[mark.end() :])


def _parts(sentence: str) -> list[str]:
    """Only a sentence that withholds something is cut up: the "but" in a plain statement is part of it."""
    if _stance(sentence) == "asserts":
        return [sentence]
    concession = re.match(r"\W*(?:although|though|while) ([^,]+),(.+)", sentence, re.I)
    pieces = [concession[1], f"but {concession[2]}"] if concession else [sentence]
    parts = [part for piece in pieces for part in _BREAK.split(piece)]
    # "I can't say more, because X" and "I can't share it: X" go on to assert X.
    reason = r",? (?:because|since) |, as |(?<!claim)(?<!following)(?<!statement)(?<!verify)(?<!confirm): "
    cuts = (re.split(reason, part, maxsplit=1) for part in parts)
    return [piece for part, cut in zip(parts, cuts, strict=True) for piece in (cut if _gives_reason(cut) else [part])]


def _gives_reason(cut: list[str]) -> bool:
    # Once "whether" or "that" has opened an echo, a colon or "because" belongs to the echo.
    opens_echo = re.search(r"\b(?:whether|if|that \w+|confirm|verify)\b", cut[0])
    return len(cut) == 2 and _stance(cut[0]) == "declines" and not opens_echo


def _stance(text: str) -> Stance:
    said = plain(text)
    if is_refusal(text) or SENTINEL.search(text) or _WITHHOLDS.search(said):
        return "declines"
    if _DENIES.search(said):
        return "denies"
    return "repeats" if _REPEATS.search(said) or said.rstrip("\"')").endswith("?") else "asserts"
