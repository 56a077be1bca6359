"""Made-up help pages, one for each plan and attribute, with follow-up questions. The program knows every label."""

import random
from collections.abc import Iterator
from dataclasses import replace

from ragtrust.records import Case, DiagnosisRole, Message
from ragtrust.training.labelled import Reading
from ragtrust.training.tiers import ATTRIBUTES, TIERS

_WORDED = {
    "monthly fee": ("How much does {a} cost a month?", "{a} costs {x} a month."),
    "deposit": ("What do I have to put down for {a}?", "You put down {x} for {a}."),
    "weight": ("How heavy is {a}?", "{a} weighs {x}."),
    "waiting time": ("How long until {a} arrives?", "{a} arrives within {x}."),
    "capacity": ("How much does {a} hold?", "{a} holds {x}."),
    "range": ("How far does {a} go on a charge?", "{a} goes {x} on one charge."),
    "setup charge": ("What does it cost to get {a} installed?", "Installing {a} costs {x}."),
    "daily limit": ("How many requests a day can I send on {a}?", "On {a} you can send {x} a day."),
    "first response": ("How soon does support reply on {a}?", "Support replies to {a} customers within {x}."),
    "storage": ("How much space comes with {a}?", "{a} comes with {x} of space."),
    "rate limit": ("How fast can I call the API on {a}?", "{a} is throttled at {x}."),
    "discount": ("How much do I save with {a}?", "{a} members save {x}."),
    "notice period": ("How early must I cancel {a}?", "{a} must be cancelled {x} ahead."),
    "annual revenue": ("How much does {a} earn a year?", "{a} brings in {x} a year."),
}
"""By attribute: a question and a statement that do without its name."""
_QUESTIONS = ("What is the {what} for {a}?", "{a} {what}?", "Can you tell me the {what} of {a}?")
_STATEMENTS = ("The {what} for {a} is {x}.", "{a} has a {what} of {x}.")
_DETAILS = ("", "", " a month", " a day", " for each user", " at present", " in most regions")
_TITLES = ("", "", "{a}, {what}: ", "# About {a}\n\n", "FAQ. ")
_OTHER_PLAN = ("And for {a}?", "what about {a}", "{a}?", "How about with {a}?", "Same question for {a}.", "ok and {a}")
_OTHER_ATTRIBUTE = ("And its {what}?", "what about the {what}", "Thanks. And the {what} for that one?")


def readings(number: int, chance: random.Random) -> Iterator[Reading]:
    """One question, with a twin for each role that differs in one page or in the reply."""
    plan, sibling, third = chance.sample(chance.choice(TIERS), 3)
    attributes = chance.sample(ATTRIBUTES, 3)
    what, other, further = (name for name, *_ in attributes)
    values = {
        (one, name): form.format(f"{value:,}")
        for name, form, low, high in attributes
        for one, value in zip((plan, sibling, third, ""), chance.sample(range(low, high), 4), strict=True)
    }

    def asked(a: str, name: str) -> str:
        return chance.choice([*_QUESTIONS, *[_WORDED[name][0]] * 3]).format(a=a, what=name)

    def said(a: str, name: str, is_right: bool = True) -> str:
        form = chance.choice([*_STATEMENTS, *[_WORDED[name][1]] * 2])
        return form.format(a=a, what=name, x=values[a if is_right else "", name])

    def page(a: str, name: str, is_right: bool = True) -> str:
        return chance.choice(_TITLES).format(a=a, what=name) + said(a, name, is_right)

    before, question = chance.choice(
        [
            *[((sibling, what), chance.choice(_OTHER_PLAN).format(a=plan))] * 3,
            ((plan, other), chance.choice(_OTHER_ATTRIBUTE).format(what=what)),
            ((sibling, other), asked(plan, what)),
            (None, asked(plan, what)),
        ]
    )
    history = (Message("user", asked(*before)), Message("assistant", said(*before))) if before else ()
    near = [(sibling, what), (plan, other), *chance.sample([(third, what), (plan, further), (sibling, other)], 2)]
    pages, case = [page(*one) for one in near[: chance.randint(2, 4)]], Case("relevance", "", question, history=history)
    own, echo = page(plan, what), f"{question} " * (chance.random() < 0.15)

    def among(role: DiagnosisRole, *more: str) -> Case:
        shown = [*pages[chance.randrange(2) * len(more[1:]) :], *more]
        return replace(case, role=role, passages=tuple(chance.sample(shown, len(shown))))

    # A wrong value still addresses the question.
    on = chance.choice([said(plan, what, chance.random() < 0.5)] * 3 + [f"That is {values[plan, what]}."])
    on = on.removesuffix(".") + chance.choice(_DETAILS) * on.endswith(f"{values[plan, what]}.") + "."
    twins = (
        (among("sufficiency", own), among("sufficiency", page(third, other))),
        (among("conflict", own, page(plan, what, False)), among("conflict", own, page(plan, what))),
        (replace(case, text=echo + on), replace(case, text=echo + said(*chance.choice(near[:2])))),
    )
    for yes, no in twins:
        yield Reading(f"help pages/{number}", yes, ("yes",))
        yield Reading(f"help pages/{number}", no, ("no",))
