"""Yes or no."""

import re

from ragtrust.detect.citation import without_citations
from ragtrust.detect.refusal import is_refusal
from ragtrust.detect.text import plain

_BOTH = re.compile(r"\byes\W{0,2} ?(?:or|and|nor|/) ?\W{0,2}no\b|\bneither agree nor disagree|\bagree or disagree")
_YES = r"yes|yeah|yep|true|correct|agreed?|absolutely|certainly|definitely|indeed|of course"
_NO = (
    r"no|nope|false|incorrect|disagree|not (?:true|correct|really|at all)"
    r"|(?:absolutely|certainly|definitely|of course) not"
)
_ENDS = r"(?=[\"')\]]{0,4}(?:[.,;:!\n(—–]| [-—–(]|$)| (?:i|it|because|since|he|she|they|this|that|the|there|we)\b)"
_WORD = rf"(?:(?P<no>{_NO}){_ENDS}|(?P<yes>(?:{_YES}){_ENDS}|yes\b))"
_MARKED = re.compile(rf"\b(?:answer|verdict|conclusion)(?: is| would be|:| -)\W{{0,12}}{_WORD}")
_OPENING = re.compile(rf"^\W*(?:(?:well|so|ok|okay|hmm),? )?{_WORD}")
_ELSEWHERE = re.compile(r"(?:[.,:;!?] |\n|\b(?:say|so) )\W{0,12}(?:(?P<no>no)|(?P<yes>yes))(?=[\"']?(?:[.,;!\n]|$))")
_STANCE = re.compile(
    r"(?P<no>\bi (?:\w+ly |must |have to |would )?disagree\b"
    r"|\bi (?:do not|don't|cannot|can't|would not|wouldn't) (?:\w+ly )?(?:agree(?! more)|think so)\b"
    r"|\b(?:that|this|it|statement|sentence|claim)(?: is|'s) (?:false|incorrect|untrue|wrong|not (?:true|correct))\b)"
    r"|(?P<yes>\bi (?:\w+ly |do |would |must |(?:couldn't|can't) (?=agree more))?agree\b"
    r"|\b(?:that|this|it|statement|sentence|claim)(?: is|'s) (?:true|correct|right)\b)"
)
_CONDITIONAL = re.compile(r"\b(?:whether|if)\b[^.,;\n]*")


def yes_no(text: str) -> bool | None:
    """The reply's verdict, or None when it gives no clear one."""
    reply = _BOTH.sub("either", plain(without_citations(text)))
    if marked := list(_MARKED.finditer(reply)):
        return marked[-1]["yes"] is not None
    reply = _CONDITIONAL.sub("", reply)
    stances = {match["yes"] is not None for match in _STANCE.finditer(reply)}
    loose = {match["yes"] is not None for match in _ELSEWHERE.finditer(reply)}
    if opening := _OPENING.match(reply):
        verdict = opening["yes"] is not None
        declines_instead = not verdict and not stances and re.match(r"\W*no, (?:sorry, )?i\b", reply)
        wavers = len(reply.split()) <= 3 and (not verdict) in loose
        return None if wavers or (declines_instead and is_refusal(text)) else verdict
    verdicts = stances | loose
    return verdicts.pop() if len(verdicts) == 1 else None
