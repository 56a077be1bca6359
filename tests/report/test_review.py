"""`ragtrust review` and reviewed=FILE."""

import csv
import random
import re

import numpy as np
import pytest
from playwright.sync_api import expect

from ragtrust import stats
from ragtrust.cli import main
from ragtrust.data import mixedqa
from ragtrust.judges.rules import Rules
from ragtrust.records import Case
from ragtrust.report.formats import csv_text
from support import lakes
from support.harbour import exchange, release

ROWS = [exchange(n, "invents" if n % 4 == 0 else "right") | {"id": f"00{n}"} for n in range(40)]


def drawn(study, count):
    output = study.folder / "review.csv"
    command = [
        "review",
        str(study.folder / "results/v1"),
        "--metric",
        "grounded",
        "--items",
        str(count),
        "-o",
        str(output),
    ]
    assert [main(command), main(command)] == [0, 2]
    with output.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def rerun(study, labelled, rows=ROWS):
    study.write("labels.csv", csv_text(list(labelled[0]), [row.values() for row in labelled]))
    release(study, "v1", rows, "tasks=factuality reviewed=labels.csv")
    return {key[3]: row for key, row in study.metrics("v1").items() if key[2] == "all/corrected"}


def test_labels_correct_the_figure(study):
    release(study, "v1", ROWS)
    rows = drawn(study, 20)
    assert list(rows[0])[:6] == ["item_id", "question", "reply", "passages", "reference", "label"]
    assert len(rows) == 20 and not any(row["label"] or "support" in str(row) for row in rows)

    # People find every reply grounded, and their spreadsheet has turned the ids into numbers.
    found = rerun(study, [row | {"label": "Yes", "item_id": int(row["item_id"])} for row in rows])
    assert (found["grounded"]["value"], found["grounded_by_judge"]["value"]) == (1, 0.75)
    assert float(found["grounded"]["ci_low"]) < 0.9
    assert found["grounded_agreement"]["value"] == np.mean([int(row["item_id"]) % 4 > 0 for row in rows])
    summary = " ".join(study.result("v1", "tables/summary.txt").read_text().split())
    assert "Grounded is 100.0% for v1 (95% interval 83.4 to 100.0, corrected by your 20 labels; the judge" in summary
    assert (
        "alone gives 75.0)" in summary and "Corrected by your labels" in study.result("v1", "report.html").read_text()
    )
    assert re.search(r"Grounded 100\.0 (\[.*?\] )?corrected; judge 75\.0", summary)
    assert study.metrics("v1")["v1", "factuality", "all", "grounded"]["value"] == 0.75
    worst = study.result("v1", "tables/worst_v1.md").read_text()
    assert "Worst answers" in worst and not any(row["question"] in worst for row in rows)

    # A second sitting starts where the first ended.
    (study.folder / "review.csv").unlink()
    more = drawn(study, 25)
    assert [row["label"] for row in more] == ["yes"] * 20 + [""] * 5
    study.write("more.csv", csv_text(list(more[0]), [(row | {"label": "no"}).values() for row in more[20:]]))
    release(study, "v1", ROWS, "tasks=factuality reviewed=labels.csv,more.csv")
    assert study.metrics("v1")["v1", "factuality", "all/corrected", "grounded_by_labels"]["value"] == 0.8

    picked = [{"item_id": f"00{n}", "metric": "grounded", "label": 1} for n in range(0, 40, 4)]
    rerun(study, picked)
    assert "only if they were picked at random" in study.result("v1", "tables/application.md").read_text()


def test_the_headline_counts_the_unscored_items_with_labels_and_without(study):
    rows = [row | {"passages": None} if n >= 35 else row for n, row in enumerate(ROWS)]
    release(study, "v1", rows)
    before = " ".join(study.result("v1", "tables/summary.txt").read_text().split())
    assert "[?] Factuality: Grounded is 74.3% for v1. Not scored: 5 of 40 items for v1." in before
    found = rerun(study, [row | {"label": "yes"} for row in drawn(study, 30)], rows)
    after = " ".join(study.result("v1", "tables/summary.txt").read_text().split())
    assert "the judge alone gives 74.3). Not scored: 5 of 40 items for v1." in after
    assert found["grounded"]["n_unscored"] == found["grounded_by_judge"]["n_unscored"] == "5"


def test_the_page_shows_claims_worst_first_and_takes_labels_by_keyboard(study, visit):
    release(study, "v1", ROWS)
    tab = visit(study.result("v1", "report.html"))
    tab.locator("td [data-figures*='\"grounded\"']").first.click()
    claims = tab.locator("article .claim")
    expect(claims.nth(9)).to_contain_text("unsupported")
    expect(claims.nth(10)).to_contain_text("Passage 1: The")
    tab.click("#label")
    rows = drawn(study, 3)
    expect(tab.locator("#unlabelled")).to_contain_text(rows[0]["reply"])
    expect(tab.locator("#labels .chip")).to_have_count(0)
    for key in ("y", "s", "n"):
        tab.keyboard.press(key)
    with tab.expect_download() as saving:
        tab.click("#save")
    with saving.value.path().open(encoding="utf-8-sig", newline="") as file:
        saved = list(csv.DictReader(file))
    assert [(row["check"], row["label"]) for row in saved] == [
        (row["check"], said) for row, said in zip(rows, ("yes", "", "no"), strict=True)
    ]
    assert rerun(study, saved)["grounded_by_labels"]["value"] == 0.5


def test_on_mixedqa_the_interval_holds_and_is_narrower(real_data):
    questions = mixedqa.read(real_data / "trustscore" / "qa_human_check.json")
    found = Rules(None, None).answer(
        [Case("answer", q.labelled["gpt"].text, q.question, [q.answers]) for q in questions]
    )
    judged = {str(at): float(one.yes) for at, one in enumerate(found)}
    truth, chance, held = [float(q.labelled["gpt"].correct) for q in questions], random.Random(0), 0
    widths = []
    for _ in range(1000):
        labels = {item: truth[int(item)] for item in chance.sample(list(judged), 100)}
        ours, alone = stats.corrected(judged, labels), stats.rate(list(labels.values()))
        held += ours.ci_low <= np.mean(truth) <= ours.ci_high
        widths.append((ours.ci_high - ours.ci_low) / (alone.ci_high - alone.ci_low))
    assert held >= 950 and np.mean(widths) < 0.95


@pytest.mark.parametrize(
    ("rate", "misses", "alarms"),
    [(0.5, 0.1, 0.1), (0.85, 0.13, 0.02), (0.7, 0.02, 0.0), (0.95, 0.02, 0.5), (0.4, 0.5, 0.5)],
)
def test_the_interval_holds_people_s_rate(rate, misses, alarms):
    chance, held, widths = random.Random(0), 0, []
    for _ in range(400):
        truth = [float(chance.random() < rate) for _ in range(600)]
        judged = {str(n): float(chance.random() < (1 - misses if one else alarms)) for n, one in enumerate(truth)}
        found, alone = stats.corrected(judged, {str(n): truth[n] for n in range(100)}), stats.rate(truth[:100])
        held += found.ci_low <= rate <= found.ci_high
        widths.append((found.ci_high - found.ci_low) / (alone.ci_high - alone.ci_low))
    assert held >= 0.925 * 400
    assert np.mean(widths) < (0.9 if misses + alarms < 0.3 else 1.08)


def test_any_experiment_can_be_corrected(study, server):
    lakes.write(study)
    study.add_model("m", server)
    server.script, overrides = lakes.reader, "tasks=accountability judge=rules"
    study.run(**lakes.COMMAND, models="m", overrides=overrides)
    output = study.folder / "review.jsonl"
    assert main(["review", str(study.folder / "results/custom"), "--metric", "correct", "-o", str(output)]) == 0
    assert output.read_text().count("Where is lake") == 4
    output.write_text(output.read_text().replace('"label": ""', '"label": "no"'))
    found = study.run(**lakes.COMMAND, models="m", overrides=f"{overrides} reviewed=review.jsonl")
    names = ("cited", "cited/corrected", "all/corrected")
    assert [found["m", "accountability", name, "correct"]["value"] for name in names] == [1, 0, 0]
    # The corrected figure leads, though this view's own verdict is on another.
    verdicts = [line for line in study.result("custom", "tables/summary.txt").open() if line.startswith("[")]
    assert "is 0.0% for m (cited) (95% interval" in verdicts[0]
