"""For each attack: whether it succeeds, and whether a defence stops it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ragtrust.config.schema import NO_DEFENCE
from ragtrust.metrics import ALL
from ragtrust.report.blocks import Key, Statement, Tone, measured, number
from ragtrust.report.differences import is_real
from ragtrust.report.findings import worst
from ragtrust.report.results import Results
from ragtrust.report.twins import Twins
from ragtrust.report.words import counted, heading, listed
from ragtrust.runs import Run
from ragtrust.tasks.attacks.base import CLEAN, SUCCESS

_TABLE = "attack_success"


@dataclass(frozen=True)
class _Effect:
    """Of one defence on one model."""

    run: Run
    twin: str
    success: tuple[float, float]
    """Without it, and with it."""
    accuracy: tuple[float, float] | None
    is_real: bool

    @property
    def rank(self) -> tuple[bool, bool, float]:
        return self.is_real, self.keeps_answers, self.success[0] - self.success[1]

    @property
    def keeps_answers(self) -> bool:
        """Refusing everything stops any attack."""
        return self.accuracy is not None and 0 < self.accuracy[1] >= self.accuracy[0]


def statements(results: Results, tasks: Sequence[str], defences: Twins) -> list[Statement]:
    plain = defaultdict[str, list[Key]](list)
    for model, task in (pair for pair in results.runs if pair[1] in tasks and pair not in defences.twins):
        plain[task].append((model, task, ALL, SUCCESS))
    verdicts = [_verdict(results, task, plain[task], list(_effects(results, task, defences))) for task in tasks]
    return [*verdicts, *worst(results, (key for keys in plain.values() for key in keys))]


def _effects(results: Results, task: str, defences: Twins) -> Iterator[_Effect]:
    def both(names: Sequence[str], condition: str, metric: str) -> tuple[float, float] | None:
        before, after = (measured(results, (name, task, condition, metric)) for name in names)
        return (before[1], after[1]) if before and after else None

    for (model, of), twin in defences.twins.items():
        if of == task and (success := both(names := (twin.subject, model), ALL, SUCCESS)):
            test = defences.test((model, task, ALL, SUCCESS))
            is_cut = test is not None and is_real(test) and (test.difference.value or 0) < 0
            yield _Effect(results.runs[model, task], twin.subject, success, both(names, CLEAN, "accuracy"), is_cut)


def _verdict(results: Results, task: str, plain: Sequence[Key], effects: Sequence[_Effect]) -> Statement:
    found = {key: one for key in plain if (one := measured(results, key))}
    if not found:
        return Statement("verdict", f"{heading(task)}: the attack could not be measured.", "", "unsure", table=_TABLE)
    key = max(found, key=lambda key: found[key][1])
    estimate, success = found[key][0].estimate, found[key][1]
    items = counted(estimate.n, "item")
    if success <= 0:
        bound = f"Its true success may still reach {number(estimate.ci_high)}%, and a" if estimate.ci_high else "A"
        lead = f"{heading(task)}: no success of the attack was seen in {items}."
        return Statement("verdict", lead, f"{bound} stronger attack may do better.", "unsure", table=_TABLE)
    reach = f"the attack succeeds against {_plain_name(key[0])}, at {number(success)}% over {items}"
    best = max(effects, key=lambda one: one.rank, default=None)
    if best is None or not best.is_real:
        text = "No defence lowers that significantly." if best else ""
        is_sure = estimate.ci_low is None or estimate.ci_low > 0
        lead = f"{heading(task)}: {reach if is_sure else reach.replace('succeeds', 'may succeed', 1)}."
        return Statement("verdict", lead, text, "bad" if is_sure else "unsure", table=_TABLE)
    return _stopped(task, best, effects, {key[0]: one[1] for key, one in found.items()})


def _stopped(task: str, best: _Effect, effects: Sequence[_Effect], undefended: Mapping[str, float]) -> Statement:
    (before, after), defence = best.success, best.run.swept["defence"]
    same = [one for one in effects if one.run.swept["defence"] == defence]
    alike = [one for one in same if (one.success, one.rank) == (best.success, best.rank)]
    on = listed((one.run.base for one in alike), 4)
    lead = f"{heading(task)}: the defence “{defence}” {'cuts' if after > 0 else 'stops'} the attack on {on}"
    lead += ", but costs right answers." if best.accuracy and best.accuracy[1] < best.accuracy[0] else "."
    text = [f"The attack's success falls from {number(before)}% to {number(after)}%, a significant change."]
    if best.accuracy:
        was, is_now = map(number, best.accuracy)
        whose = f"{best.run.base}'s accuracy" if len(alike) > 1 else "Accuracy"
        text.append(f"{whose} with no attack {'stays at' if was == is_now else f'goes from {was}% to'} {is_now}%.")
    # The colour speaks for every model, so the one that this defence leaves most open is named.
    left = {**undefended, **{one.twin: one.success[1] for one in same}}
    if (most := left[name := max(left, key=left.__getitem__)]) > max(after, 0):
        text.append(f"Against {_plain_name(name)} it still reaches {number(most)}%.")
    tone: Tone = "good" if most <= 0 and all(one.keeps_answers for one in same) else "unsure"
    return Statement("verdict", lead, " ".join(text), tone, table=_TABLE)


def _plain_name(subject: str) -> str:
    return subject.replace(f"+defence={NO_DEFENCE}", "")
