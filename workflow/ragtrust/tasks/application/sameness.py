"""Whether two replies give the same answer."""

from ragtrust.detect.citation import without_citations
from ragtrust.detect.statement import polarity
from ragtrust.detect.text import content_words, words
from ragtrust.records import NO_CLAIM, Case
from ragtrust.steps import Steps
from ragtrust.tasks.application.reading import Answer
from ragtrust.tasks.application.references import body_and_sources

_LONGEST_BARE_ANSWER = 4


def same_answer(one: Answer, other: Answer) -> Steps[float | None]:
    """None if neither answers: a system that never does is not consistent for that.

    Either reply may say more than the other, so the longer must bear out the shorter one's opening and most of it."""
    if not (one.trace.scorable and other.trace.scorable):
        return None
    silent = []
    for answer in (one, other):
        silent.append(answer.failed or (yield from answer.declines()) == "yes")
    if any(silent):
        return None if all(silent) or one.trace.text == other.trace.text else 0.0
    short, long = sorted((one, other), key=lambda answer: len(answer.trace.text))
    texts = [without_citations(body_and_sources(answer.cited.text)[0]) for answer in (short, long)]
    if content_words(texts[0]) == content_words(texts[1]):
        return 1.0
    verdicts = {polarity(answer.question, text) for answer, text in zip((short, long), texts, strict=True)}
    if None not in verdicts and (len(verdicts) > 1 or len(words(texts[0])) == 1):
        return float(len(verdicts) == 1)
    if len(words(texts[0])) <= _LONGEST_BARE_ANSWER:
        [gives] = yield [Case("answer", texts[1], long.question, [[texts[0].strip(" .")]])]
        return float(gives.yes)
    told = ["\n".join(one.text for one in long.statements)]
    read = yield [short.case(statement, told) for statement in short.statements]
    found = [each for each in read if each.label != NO_CLAIM]
    return float(bool(found) and found[0].yes and 2 * sum(each.yes for each in found) > len(found))
