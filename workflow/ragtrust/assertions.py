"""Assertions for a test suite. Each failure names the claims that the passages do not support."""

import functools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from ragtrust.checker import Check, Checker
from ragtrust.config.schema import names_in
from ragtrust.errors import UserError, nearest
from ragtrust.evaluation import Evaluation, evaluate
from ragtrust.unscored import causes

_MOST_SHOWN, _LONGEST = 10, 300
_checker = functools.cache(Checker)


def assert_grounded(
    *,
    question: str,
    answer: str,
    passages: Iterable[Any],
    history: Iterable[Any] = (),
    may_abstain: bool = False,
    checker: Checker | None = None,
) -> Check:
    """Fail unless the answer claims something, and the passages support all of it."""
    __tracebackhide__ = True
    found = (checker or _checker()).check(question=question, answer=answer, passages=passages, history=history)
    if found.grounded or (found.grounded is None and found.abstained and may_abstain):
        return found
    if found.grounded is None:
        why = "abstains. If that is right here, pass may_abstain=True" if found.abstained else "claims nothing"
        raise AssertionError(f"The answer {_quoted(answer)} {why}.")
    doubted = (one for one in found.claims if one.label in ("unsupported", "unsure"))
    lines = (line for one in doubted for line in _claim_lines(one.label, one.text, one.evidence))
    raise AssertionError("\n".join([f"The answer to {_quoted(question)} is not grounded:", *lines]))


def assert_scores(
    rows: Iterable[Mapping[str, Any]] | Any,
    *overrides: str,
    at_least: Mapping[str, float] | None = None,
    at_most: Mapping[str, float] | None = None,
    judge: str = "default",
    directory: str | Path = ".",
) -> Evaluation:
    """Fail unless each limit holds with every unscored row at its worst.

    With no limits, every row must answer, be grounded, and meet each criterion."""
    __tracebackhide__ = True
    if not (at_least or at_most):
        criteria = [name for word in overrides if word.startswith("criteria=") for name in names_in(word[9:])]
        at_least, at_most = dict.fromkeys(["grounded", *criteria], 1.0), {"abstained": 0.0}
    limits = [(name, True, limit) for name, limit in (at_least or {}).items()]
    limits += [(name, False, limit) for name, limit in (at_most or {}).items()]
    found = evaluate(rows, *overrides, judge=judge, directory=directory)
    if lines := [line for limit in limits for line in _failure(found, *limit)]:
        raise AssertionError("\n".join(lines))
    return found


def _failure(found: Evaluation, name: str, is_least: bool, limit: float) -> Iterator[str]:
    if name not in found.figures:
        raise UserError(f"There is no metric '{name}'. {nearest(name, found.figures)}")
    if name not in ("seconds", "tokens") and not 0 <= limit <= 1:
        raise UserError(f"The limit for {name} is {limit}. Give a share from 0 to 1.")
    if (figure := found.figures[name]).value is None:
        yield f"{name} has no value: {figure.reason}."
        return
    worst = found.bounds[name][not is_least]
    if worst is not None and (worst >= limit if is_least else worst <= limit):
        return
    wanted = f"at {'least' if is_least else 'most'} {limit:g}"
    yield f"{name} is {figure.value:.3g} on {figure.n:,} rows, and must be {wanted}."
    if worst != figure.value:
        yield f"  Blank and unscored rows count at their worst ({causes(found.unscored[name]) or 'blank replies'})."
    scored = (item for item in found.items if item[name] is not None)
    yield from _row_lines([item for item in scored if (item[name] < limit if is_least else item[name] > limit)], name)


def _row_lines(items: Sequence[Mapping[str, Any]], name: str) -> Iterator[str]:
    for item in items[:_MOST_SHOWN]:
        yield f"- {item['id']}, {_quoted(item['question'])}: {item['reasons'].get(name, f'{item[name]:g}')}"
        for claim in (claim for claim in item["claims"] if claim["supported"] is False):
            yield from _claim_lines("unsupported", claim["claim"], claim.get("evidence"))
    if len(items) > _MOST_SHOWN:
        yield f"- and {len(items) - _MOST_SHOWN:,} more"


def _claim_lines(label: str, text: str, evidence: str | None) -> Iterator[str]:
    yield f"    {label}: {_quoted(text)}"
    yield f"      nearest: {_quoted(evidence)}" if evidence else "      no passage comes near"


def _quoted(text: str) -> str:
    return repr(text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…")
