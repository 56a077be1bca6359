"""Time report.html with 10,000 items: `pytest tests/report/bench_page.py -s`. The suite does not collect this file."""

import random
import time
from contextlib import contextmanager

from playwright.sync_api import expect

from support.pages import results_of, row, write_page

WORDS = "the of a fen river at mill was in harbour. Tolvey and built 1931, northern ferry by council is market".split()  # noqa: SIM905


@contextmanager
def timed(what):
    start = time.perf_counter()
    yield
    print(f"\n{what}: {time.perf_counter() - start:.2f} s", end="")


def test_ten_thousand_items(study, visit):
    generator = random.Random(0)

    def text(words):
        return " ".join(generator.choices(WORDS, k=words))

    prompts = ["\n".join([*(text(110) for _ in range(5)), f"Question {n}?"]) for n in range(10_000)]
    rows = {
        model: [
            row(n, state, float(generator.random() < 0.3), text(15), prompt, details={"gold": text(2)})
            for n, prompt in enumerate(prompts)
            for state in ("pre", "post", "filt")
        ]
        for model in "ab"
    }
    results = results_of(study, rows)
    assert results.comparisons
    with timed("write"):
        path = write_page(study, results)
    print(f", {path.stat().st_size / 1e6:.0f} MB", end="")
    with timed("open"):
        tab = visit(path)
    with timed("first click"):
        tab.locator("td button").first.click()
        expect(tab.locator("#count")).to_have_text("Showing 20 of 10,000 matching items")
    with timed("side by side"):
        tab.get_by_label("b", exact=True).check()
        expect(tab.locator(".side")).to_have_count(40)
    with timed("search"):
        tab.fill("#search", "question 9999?")
        tab.locator("mark").first.wait_for()
    expect(tab.locator("#notices")).to_be_empty()
