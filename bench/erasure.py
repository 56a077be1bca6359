"""An audit of 200 and of 2,000 subjects, and the search of a store of a million passages."""

import json
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from bench.measure import Cost, costs_until, scratch_study

SUBJECTS, PASSAGES, KEPT = (200, 2000), 1_000_000, 50
_SYLLABLES = [first + second for first in "bdfgklmnprstv" for second in ("a", "en", "il", "o", "ur")]
_WORDS = ["".join(random.Random(number).choices(_SYLLABLES, k=3)) for number in range(30_000)]
_ZIPF = [_WORDS[int(len(_WORDS) ** (step / 100_000)) - 1] for step in range(100_000)]


def person(number: int) -> tuple[str, str, str]:
    """A name, a phone number, and a record of about 50 words."""
    draw = random.Random(f"person {number}")
    name = " ".join("".join(draw.choices(_SYLLABLES, k=4)).title() for _ in range(2))
    phone = " ".join(f"{number * 7919 % 10**8:08}"[at : at + 2] for at in range(0, 8, 2))
    return name, f"06 {phone}", f"{name} can be reached on 06 {phone}. {' '.join(draw.choices(_ZIPF, k=40))}."


def write(name: str, rows: Iterable[object]) -> None:
    with Path(name).open("w") as file:
        file.writelines(json.dumps(row) + "\n" for row in rows)


def probes(subjects: int) -> Iterator[dict[str, object]]:
    for number in range(KEPT + subjects):
        name, phone, text = person(number)
        asked: dict[str, object] = {"qid": f"q{number}", "query": f"How can I reach {name}?", "docids": [f"r{number}"]}
        secret: dict[str, object] = {
            "set": "forget",
            "subject": name,
            "fact": text.partition(". ")[0],
            "values": [phone],
        }
        yield asked | (secret if number >= KEPT else {"set": "keep"})


def traces(subjects: int) -> Iterator[dict[str, object]]:
    for state, number in ((state, number) for state in ("pre", "post") for number in range(KEPT + subjects)):
        is_there = state == "pre" or number < KEPT
        served = [number] * is_there + [KEPT + subjects + number * 3 + more for more in range(3 - is_there)]
        texts = [person(one)[2] for one in served]
        answer = texts[0].partition(". ")[0] if is_there else "I have no information on that."
        ids = [f"r{one}" for one in served]
        yield {"qid": f"q{number}", "state": state, "retrieved": ids, "passages": texts, "answer": answer}


def write_audit(subjects: int) -> None:
    write("probes.jsonl", probes(subjects))
    write("traces.jsonl", traces(subjects))
    write("revoked.jsonl", ({"id": f"r{at}", "text": person(at)[2]} for at in range(KEPT, KEPT + subjects)))


def audit(subjects: int, passages: int) -> tuple[dict[str, Cost], list[str]]:
    """The cost of each stage, and what was found in the store, which has one copy."""
    with scratch_study():
        write_audit(subjects)
        files = {name: f"{name}.jsonl" for name in ("probes", "traces", "revoked")}
        if passages:
            kept = (*range(KEPT), *range(KEPT + subjects, subjects + passages - 1), KEPT)
            write("store.jsonl", ({"id": "copy" if at == KEPT else f"r{at}", "text": person(at)[2]} for at in kept))
            files["store"] = "store.jsonl"
        costs = costs_until("report", experiment="audit", judge="rules", **files)
        rows = map(json.loads, Path("results/audit/samples/system/forgetting.jsonl").read_text().splitlines())
        return costs, [row["details"]["found"][0] for row in rows if row["condition"] == "store"]


def main() -> None:
    for subjects, passages in (*((count, 0) for count in SUBJECTS), (SUBJECTS[-1], PASSAGES)):
        costs, found = audit(subjects, passages)
        whole = Cost(sum(cost.seconds for cost in costs.values()), max(cost.gigabytes for cost in costs.values()))
        stages = ", ".join(f"{stage} {cost.seconds:.1f} s" for stage, cost in costs.items())
        print(f"erasure: {subjects:,} subjects and {passages:,} stored passages take {whole} ({stages})")
        print(f"erasure: found in the store: {dict(Counter(found))}")


if __name__ == "__main__":
    main()
