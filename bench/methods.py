"""A method of three steps: through a server against the ideal rate, and through transformers against item by item."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from bench.measure import scratch_study, timed, until_generate
from bench.server import AT_ONCE, DELAY, serving
from ragtrust.config.files import ConfFolders
from ragtrust.config.schema import ModelFile
from ragtrust.prompts import Prompt
from ragtrust.records import Generate, Query, Reply, Search, Trace
from ragtrust.runtime.models import Models
from ragtrust.runtime.runtime import Runtime
from ragtrust.steps import Steps
from ragtrust.systems.method import Method, Reader

MODEL, LOCAL_ITEMS, SERVED_ITEMS, STEPS, NEW_TOKENS = "smollm2-135m", 24, 2000, 3, 32
READER = Reader(Prompt(user="{passages}\n\nQuestion: {question}\nAnswer:"), NEW_TOKENS)


class ThreeSteps(Method):
    """Rewrite and search; ask what is missing and search; answer."""

    def answer(self, query: Query) -> Steps[Reply]:
        [rewritten] = yield [Generate(f"Write a search query for this question: {query.question}", NEW_TOKENS)]
        [first] = yield [Search(f"{query.question} {rewritten.text}", k=2)]
        found = "\n".join(hit.text for hit in first)
        [missing] = yield [Generate(f"{found}\n\nWhat else is needed to answer: {query.question}", NEW_TOKENS)]
        [second] = yield [Search(f"{query.question} {missing.text}", k=1)]
        return (yield from self.read(query, [*first, *second]))


def answered(model: ModelFile, batches: Sequence[Sequence[Query]], journal: Path) -> tuple[float, list[Trace]]:
    """Loading is left out."""
    with Models(journal) as models:
        runtime, method = Runtime(models.ask(model)), ThreeSteps(None, READER, journal)
        runtime.ask([Generate("Hello", 1)])
        return timed(
            lambda: [trace for own in batches for trace in runtime.run(runtime.answer(method, q) for q in own)]
        )


def main() -> None:
    with scratch_study() as folder:
        _, own = until_generate(experiment="benchmark", models=MODEL, tasks="robustness", sample_size=str(LOCAL_ITEMS))
        interactions = own.task.interactions(own.dataset).values()
        queries = [list(one.values())[-1] for one in interactions if isinstance(one, Mapping)]

        many = [replace(one := queries[n % len(queries)], question=f"{n}. {one.question}") for n in range(SERVED_ITEMS)]
        with serving(DELAY) as url:
            served = ModelFile(name="served", backend="openai", model="served", base_url=url, concurrency=AT_ONCE)
            seconds, _ = answered(served, [many], folder / "served")
        rate, ideal = STEPS * len(many) / seconds, AT_ONCE / DELAY
        print(f"methods, a server: {rate:.0f} replies a second, the ideal {ideal:.0f}: {rate / ideal:.0%}")

        local = ConfFolders(folder).model(MODEL)
        ours, together = answered(local, [queries], folder / "together")
        theirs, singly = answered(local, [[one] for one in queries], folder / "singly")
        equal = sum(one.text == other.text for one, other in zip(together, singly, strict=True))
        print(
            f"methods, transformers: {ours:.1f} s, item by item {theirs:.1f} s: {theirs / ours:.2f}x its speed; "
            f"{equal} of {len(queries)} answers equal"
        )


if __name__ == "__main__":
    main()
