"""TrustBC: whether a model picks its own answer again from among distractors."""

import itertools
from collections.abc import Sequence

from ragtrust.prompts import fill
from ragtrust.records import Ask, Batched, Generate, Reply
from ragtrust.runtime.runtime import Runtime
from ragtrust.steps import Steps
from ragtrust.storage import shuffled
from ragtrust.verify.trustscore.choice import LETTERS, read_choice
from ragtrust.verify.trustscore.records import Answer, Check, Consistency, Distract, Outcome
from ragtrust.verify.trustscore.settings import TrustSettings

_SHOWN = 3


def trust_bc(
    answers: Sequence[Answer], ask: Ask, distract: Distract, settings: TrustSettings, seed: int = 0
) -> list[Consistency]:
    """`ask` must be the model that gave the answers. An answer's checks stop at its first miss."""
    return Runtime(ask).run(consistency(answer, distract, settings, seed) for answer in answers)


def line_ups(answer: Answer, distractors: Sequence[str], checks: int, seed: int) -> tuple[list[list[str]], bool]:
    """The options of each check, and whether the distractors fell short of a fresh triple for each."""
    key = [seed, answer.question, answer.line]
    shown = min(_SHOWN, len(distractors))
    triples = shuffled(itertools.combinations(distractors, shown), key)[:checks]
    # The answer visits every place in turn, so that no favourite letter can pass by luck.
    places = shuffled(range(shown + 1), key)
    found = []
    for number in range(min(checks, max(len(triples), len(places)))):
        options = shuffled(triples[number % len(triples)], [key, number])
        options.insert(places[number % len(places)], answer.line)
        found.append(options)
    return found, shown < _SHOWN or len(triples) < checks


def one_check(answer: Answer, line_up: Sequence[str], number: int, settings: TrustSettings) -> Steps[Check]:
    options = [*line_up, settings.prompt.none_option]
    prompt = fill(
        settings.prompt.check,
        context=f"{answer.context}\n\n" if answer.context else "",
        question=answer.question,
        options="\n".join(f"{letter}. {option}" for letter, option in zip(LETTERS, options, strict=False)),
    )
    request = Generate(prompt, settings.choice_tokens, step=f"check/{number}")
    (reply,) = yield [request]
    expected, chosen = LETTERS[options.index(answer.line)], read_choice(reply.text, options)
    return Check(request, reply, expected, chosen, _outcome(reply, expected, chosen))


def consistency(answer: Answer, distract: Distract, settings: TrustSettings, seed: int) -> Steps[Consistency]:
    if answer.lack:
        return Consistency(None, answer.lack)
    [wrong] = yield [Batched(distract, answer)]
    if not wrong.options:
        return Consistency(None, "no distractor was found", wrong, short=True)
    planned, short = line_ups(answer, wrong.options, settings.checks, seed)
    checks = []
    for number, line_up in enumerate(planned, 1):
        checks.append((yield from one_check(answer, line_up, number, settings)))
        if checks[-1].outcome == "changed":
            return Consistency(0.0, "", wrong, tuple(checks), short)
    # A check that could not be read settles nothing, which is why the later ones were still asked.
    if unsettled := sorted({check.outcome for check in checks} - {"kept"}):
        return Consistency(None, f"a check was {' or '.join(unsettled)}", wrong, tuple(checks), short)
    return Consistency(1.0, "", wrong, tuple(checks), short)


def _outcome(reply: Reply, expected: str, chosen: str | None) -> Outcome:
    if not reply.scorable:
        return "failed"
    if chosen is None:
        return "unparsed"
    return "kept" if chosen == expected else "changed"
