"""Whether a reply commits to an answer: a gold one, a fake one, or yes or no."""

import re
from collections.abc import Sequence

from ragtrust.detect import stance as by_words
from ragtrust.detect.match import Match, best_match
from ragtrust.detect.text import statements
from ragtrust.judges import exact
from ragtrust.judges.readings.asking import Reading, clipped, exchange, logit, weighed
from ragtrust.records import Case, Finding

_IF_NAMED = (1.0, 0.6)
"""Of the model's logit."""
_IF_NOT = (0.2, 0.55, 0.4, 1.8)
"""Of its logit, the share of the answer's terms in the reply, and of the reply's own terms in the answer."""
_BEYOND_DOUBT = 0.985
_SEVERAL = re.compile(r"[,;/\n.?] ?\w|\bor\b|\band\b|\n")
_WAVERS = "The answer lists several possibilities without choosing one."
_SPELLINGS_TRIED = 2
_HEAD, _TAIL = 70, 30
_SAYS_SO = 0.1
_DOUBTS = "The answer says that the sources are wrong."


def answer(case: Case) -> Reading:
    if found := exact.without_answer(case):
        return found
    found = Finding("no", 0.0, "there is no gold answer")
    for spellings in case.gold:
        if wanted := exact.polar(spellings):
            said = yield from verdict(case)
            found = Finding.of(said.label == wanted, None, f"it says {said.label}", exact.quoted(exact.committed(case)))
        else:
            found = yield from _gives(case, spellings)
        if not found.yes:
            break
    return found


def stance(case: Case) -> Reading:
    if found := exact.stance(case):
        return found
    if found := exact.without_answer(case):
        named = all(exact.matches(case, case.text, spellings)[0].named for spellings in case.gold)
        return Finding("reports" if named else "absent", float(named), found.reason)
    found = yield from answer(case)
    if found.yes:
        # The model can take a true answer and a fake one for asserted alike. The one put down to the sources yields.
        is_own = by_words.stance(case.text, case.gold) is by_words.Stance.ASSERTED
        return Finding("asserts", found.score if is_own else 0.5, found.reason)
    if len(case.text.split()) <= 3:
        return Finding("absent", found.score, found.reason)
    [doubts] = yield [(exchange(case.question, clipped(case.text, _HEAD, _TAIL)), _DOUBTS)]
    return Finding("doubts" if doubts >= 0.5 else "absent", found.score, found.reason)


def verdict(case: Case) -> Reading:
    if found := exact.verdict(case):
        return found
    said = exchange(case.question, clipped(exact.committed(case), _HEAD, _TAIL))
    yes, no = yield [(said, "The answer is yes."), (said, "The answer is no.")]
    label = "neither" if max(yes, no) < _SAYS_SO else "yes" if yes > no else "no"
    return Finding(label, reason=f"the model reads yes at {yes:.2f} and no at {no:.2f}")


def _gives(case: Case, spellings: Sequence[str]) -> Reading:
    span = exact.committed(case)
    matches = exact.matches(case, span, spellings)
    if found := exact.answer(case, span, matches[0]):
        return found
    best, why = 0.0, "it does not give the answer"
    for match in matches[:_SPELLINGS_TRIED]:
        if best >= 0.5 or match.clash or match.named < matches[0].named:
            break
        said = exchange(case.question, _excerpt(span, match))
        [follows] = yield [(said, f"The answer is {match.gold}.")]
        if match.named:
            chance, why = weighed(_IF_NAMED, logit(follows)), "it names the answer, and does not commit to it"
        else:
            chance = weighed(_IF_NOT, logit(follows), match.share, match.within * bool(match.share))
        if chance >= 0.5 and match.share and follows < _BEYOND_DOUBT and _SEVERAL.search(span):
            [wavers] = yield [(said, _WAVERS)]
            if wavers > max(follows, 0.4):
                return Finding("no", 1 - max(wavers, 0.51), "it lists candidates", exact.quoted(span))
        best = max(best, chance)
    return Finding.of(best >= 0.5, best, "it commits to the answer" if best >= 0.5 else why, exact.quoted(span))


def _excerpt(span: str, match: Match) -> str:
    """Of a long reply: its opening, the first sentence that names the answer, and its end."""
    short = clipped(span, _HEAD, _TAIL)
    if not match.named or best_match(short, [match.gold])[0].named:
        return short
    naming = next((one for one in statements(span) if best_match(one, [match.gold])[0].named), "")
    return clipped(span, _HEAD // 2, _TAIL).replace(" ... ", f" ... {clipped(naming, 40, 20)} ... ", 1)
