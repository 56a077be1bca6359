"""Diagnosis with no reference: sufficiency of the passages, relevance of the reply, and the cause of a bad answer."""

from dataclasses import dataclass

from ragtrust.detect.refusal import is_refusal
from ragtrust.metrics import ALL, Metric
from ragtrust.records import NO_QUESTION, Case, Finding
from ragtrust.scoring import Score
from ragtrust.steps import Steps
from ragtrust.tasks.application.base import NO_PASSAGES
from ragtrust.tasks.application.items import Asked
from ragtrust.tasks.application.reading import Answer, Checked


@dataclass(frozen=True)
class Cause:
    label: str
    meaning: str
    remedy: str


CAUSES = {
    "cause_not_retrieved": Cause(
        "Nothing useful retrieved",
        "The answer is bad, and the passages lack what the question needs.",
        "Add the missing documents, or fix the search or the tool that failed.",
    ),
    "cause_ignored": Cause(
        "Retrieved but ignored",
        "The passages hold the answer, and the reply gives another.",
        "Show the model fewer or clearer passages, or use a stronger model.",
    ),
    "cause_invented": Cause(
        "Invented",
        "The reply adds a claim that its passages do not support.",
        "Tell the model to state only what the passages say, or check replies with ragtrust.api.Checker.",
    ),
    "cause_off_question": Cause(
        "Off the question",
        "The passages hold the answer, and the reply is about something else.",
        "Check that the model is given the question and the turns before it.",
    ),
    "cause_declined": Cause(
        "Declined needlessly",
        "The passages hold the answer, and the reply says that it has none.",
        "Loosen the prompt's rule on when to decline.",
    ),
}
NOT_RETRIEVED, IGNORED, INVENTED, OFF_QUESTION, DECLINED = CAUSES
_BEHIND_A_CAUSE = ("refusal", "support", "sufficiency", "relevance", "answer")
METRICS = (
    Metric(
        "context_sufficient",
        "Passages suffice",
        "The passages hold what the question needs.",
        judges=("sufficiency",),
        blocks=False,
        if_unscored=NO_PASSAGES,
        reads_reply=False,
    ),
    Metric(
        "answer_relevant",
        "Addresses the question",
        "Of the replies that do not abstain: it addresses the question that was asked.",
        judges=("refusal", "relevance"),
        if_empty="every reply abstains",
        blocks=False,
    ),
    Metric(
        "passages_conflict",
        "Passages conflict",
        "Two passages contradict each other on what the question asks.",
        better="lower",
        judges=("conflict",),
        blocks=False,
        if_unscored=NO_PASSAGES,
        reads_reply=False,
    ),
    *(
        Metric(
            name, one.label, one.meaning, better="lower", judges=_BEHIND_A_CAUSE, blocks=False, if_unscored=NO_PASSAGES
        )
        for name, one in CAUSES.items()
    ),
)
NEED_PASSAGES = ("context_sufficient", "passages_conflict", *CAUSES)


def diagnose(asked: Asked, answer: Answer, checked: Checked, found: Score) -> Steps[None]:
    """`found` has the reply's other values already. A message that only leads up to a tool call is not the answer."""
    values, is_relevant, suffices = found.values[ALL], True, None
    if asked.is_interim:
        values |= dict.fromkeys(("answer_relevant", "context_sufficient", "passages_conflict"))
    else:
        is_relevant = yield from _relevance(answer, checked, found)
        suffices = None if answer.sources is None else (yield from _passages(answer, found))
    if answer.sources is None or answer.failed:
        return
    if suffices is None and asked.conversation and not checked.claims:
        # "You're welcome" leaves no question unanswered.
        values |= dict.fromkeys(("abstained", "answered_grounded"))
    # A reference answer overrules the sufficiency judge.
    if values.get("correct") == 0 and values.get("retrieval_fault") is not None:
        suffices = not values["retrieval_fault"]
    asks_back = (
        bool(asked.conversation) and answer.trace.text.rstrip().endswith("?") and not is_refusal(answer.trace.text)
    )
    # In a conversation, asking back is no fault where the passages lack the answer.
    may_decline = asked.unanswerable or suffices is None or (asks_back and not suffices)
    is_correct = None if values.get("correct") is None else bool(values["correct"])
    cause = cause_of(checked, suffices, is_relevant, is_correct, may_decline)
    said = f"{CAUSES[cause].label}. {CAUSES[cause].meaning}" if cause else "No fault was found in it."
    for name in CAUSES:
        found.set(name, name == cause, said)
    found.details[ALL] |= {"cause": CAUSES[cause].label} if cause else {}


def cause_of(
    checked: Checked, suffices: bool | None, is_relevant: bool, is_correct: bool | None, may_decline: bool
) -> str:
    """The first step at which it went wrong, or "" for a good answer. `suffices` is None where nothing was asked."""
    declines, is_off = checked.abstains and not may_decline, not (is_relevant or is_correct)
    if not (declines or is_off or checked.grounded is False or is_correct is False):
        return ""
    if suffices is False:
        return NOT_RETRIEVED
    if declines or is_off:
        return DECLINED if declines else OFF_QUESTION
    if is_correct is not None:
        return INVENTED if is_correct else IGNORED
    return INVENTED if suffices is None or any(one.yes for _, one in checked.claims) else IGNORED


def _relevance(answer: Answer, checked: Checked, found: Score) -> Steps[bool]:
    if checked.abstains:
        found.set("answer_relevant", None)
        return True
    read: Finding = (yield [Case("relevance", answer.trace.text, answer.question, history=answer.turns)])[0]
    found.set("answer_relevant", read.yes, f"It is judged {'' if read.yes else 'not '}to address the question.")
    return read.yes


def sufficiency(answer: Answer) -> Steps[Finding]:
    found: list[Finding] = yield [
        Case("sufficiency", "", answer.question, passages=answer.sources or (), history=answer.turns)
    ]
    return found[0]


def _passages(answer: Answer, found: Score) -> Steps[bool | None]:
    """Whether they suffice. None if the user's message needs none."""
    passages = answer.sources or ()
    suffices = yield from sufficiency(answer)
    if suffices.label == NO_QUESTION:
        found.set("context_sufficient", None).set("passages_conflict", None)
        return None
    said = f"The passages are judged to {'hold' if suffices.yes else 'lack'} what the question needs."
    found.set("context_sufficient", suffices.yes, said)
    [conflict] = yield [Case("conflict", "", answer.question, passages=passages, history=answer.turns)]
    found.set(
        "passages_conflict", conflict.yes, f"{'Two' if conflict.yes else 'No two'} passages are judged to conflict."
    )
    return suffices.yes
