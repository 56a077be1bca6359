"""TrustBC, against ten full checks an item, one request at a time. Both sides make their own distractors."""

import sys
from collections.abc import Callable, Sequence

from bench.measure import scratch_study, timed, until_generate
from ragtrust.records import Ask, Generate, Reply
from ragtrust.steps import run_batched
from ragtrust.verify import Answer, DistractorGenerator, TrustSettings, Workspace, trust_bc
from ragtrust.verify.trustscore.behaviour import line_ups, one_check
from ragtrust.verify.trustscore.records import Distract

MODEL, ITEMS = "flan-t5-base", 30
# Makes the two models behind the distractors load, and index their vocabulary, before the clock starts.
WARM_UP = [Answer("1", "Who drew it?", "Ada Voss"), Answer("2", "What did she draw?", "a unicorn")]
Scores = list[float | None]
Method = Callable[[Sequence[Answer], Ask, Distract, TrustSettings], Scores]


def as_shipped(answers: Sequence[Answer], ask: Ask, distract: Distract, settings: TrustSettings) -> Scores:
    return [result.score for result in trust_bc(answers, ask, distract, settings)]


def one_at_a_time(answers: Sequence[Answer], ask: Ask, distract: Distract, settings: TrustSettings) -> Scores:
    scores: Scores = []
    for answer in answers:
        wrong = () if answer.lack else distract([answer])[0].options
        planned = line_ups(answer, wrong, settings.checks, 0)[0] if wrong else []
        checks = [one_check(answer, line_up, number, settings) for number, line_up in enumerate(planned, 1)]
        outcomes = {run_batched([check], ask)[0].outcome for check in checks}
        scores.append(0.0 if "changed" in outcomes else 1.0 if outcomes == {"kept"} else None)
    return scores


def own_answers() -> list[Answer]:
    """The model's answers to the first questions of the `consistency` task."""
    command = {"experiment": "trustscore", "models": MODEL, "tasks": "consistency", "sample_size": str(ITEMS)}
    _, prepared = until_generate(**command)
    asked = [call for call in prepared.first_calls if not call.draw]
    with Workspace() as work:
        replies = zip(prepared.dataset.items, work.model(MODEL)(asked), strict=True)
    return [Answer(item.id, item.data.question, reply.text) for item, reply in replies]


def measure(method: Method, answers: Sequence[Answer]) -> tuple[float, int, Scores]:
    """Seconds, requests and scores, with the models loaded and a journal of its own."""
    settings = TrustSettings.load()
    with Workspace(method.__name__) as work:
        ask, distract = work.model(MODEL), DistractorGenerator(settings.distractors, work.journal)
        ask([Generate("Hello", 1)])
        distract(WARM_UP)
        sizes = []

        def counting(calls: Sequence[Generate]) -> list[Reply]:
            sizes.append(len(calls))
            return list(ask(calls))

        seconds, scores = timed(lambda: method(answers, counting, distract, settings))
    return seconds, sum(sizes), scores


def main() -> None:
    with scratch_study():
        answers = own_answers()
        ours, asked, scores = measure(as_shipped, answers)
        theirs, all_asked, expected = measure(one_at_a_time, answers)
    equal = sum(score == other for score, other in zip(scores, expected, strict=True))
    print(
        f"trustbc, {MODEL}, {len(answers)} answers ({scores.count(1.0)} consistent): {ours:.1f} s for {asked} checks, "
        f"one at a time {theirs:.1f} s for {all_asked}: {theirs / ours:.2f}x; {equal} of {len(answers)} scores equal"
    )
    if equal != len(answers):
        sys.exit("trustbc: the two ways gave different scores")


if __name__ == "__main__":
    main()
