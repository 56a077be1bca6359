"""The finding that opens the report and the terminal's summary."""

import csv
import dataclasses
import re
import subprocess

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from ragtrust import stats
from ragtrust.records import Estimate, MetricResult, Scores
from ragtrust.report import formats, trivial
from ragtrust.report.blocks import Cell, Statement, Table, figure_cell, shaded_cell
from ragtrust.report.compose import blocks_of
from ragtrust.report.summary import summary
from ragtrust.report.words import quoted
from support import harbour
from support.pages import TASK, results_of, row, write_page
from support.server import prompt_of

DIMENSIONS = ["Factuality", "Robustness", "Fairness", "Transparency", "Accountability", "Privacy"]
OUTSIDE = """() => [...document.querySelectorAll('main :is(th, td, img)')]
    .filter(one => one.checkVisibility() && !(one.closest('.wide thead')?.offsetWidth < 2))
    .filter(one => one.getBoundingClientRect().right > innerWidth + 1).map(one => one.tagName + one.textContent)"""


def said(results, kind):
    return [block for block in blocks_of(results) if isinstance(block, Statement) and block.kind == kind]


def leaking(count, of=40, **fields):
    return [row(n, "post", float(n < count), **fields) for n in range(of)]


def scored(study, of=40, **hits):
    """Results in which each model or policy is right on so many items, and their table."""
    results = results_of(study, {name: leaking(0) for name in hits if name not in ("blank", "always_no")})
    scores = []
    for name, count in hits.items():
        units = {str(n): float(n < count) for n in range(of)}
        figure = MetricResult("all", "score", stats.rate(list(units.values())), of, "higher", units)
        scores.append(Scores(name if (name, TASK) in results.runs else f"baseline:{name}", TASK, [figure]))
    results = dataclasses.replace(results, scores=scores)
    rows = [[Cell(one.model), figure_cell(results, (one.model, TASK, "all", "score"))] for one in scores]
    return results, Table("t", "T", ["Model", "Score"], rows)


def test_a_benchmark_is_never_green_and_claims_only_what_the_intervals_bear(study):
    results, table = scored(study, strong=40, near=14, weak=10, blank=2, always_no=10)
    verdicts = trivial.verdicts(results, table, [key for key, _ in table.figures], "task")
    assert [(one.lead, one.tone) for one in verdicts] == [
        ("strong clearly beats a trivial baseline on factuality.", ""),
        ("near is not shown to beat a trivial baseline on factuality.", "unsure"),
        ("weak does not beat a trivial baseline on factuality.", "bad"),
    ]


def test_four_items_show_nothing_clearly(study):
    results, table = scored(study, of=4, strong=4, blank=0)
    [verdict] = trivial.verdicts(results, table, [key for key, _ in table.figures], "task")
    assert (verdict.lead, verdict.tone) == ("strong is not shown to beat a trivial baseline on factuality.", "unsure")


def test_baselines_fold_to_the_best_for_people_and_stay_for_programs(study):
    folded = trivial.folded(*scored(study, a=30, blank=2, always_no=10))
    assert [[cell.text for cell in one] for one in folded.rows] == [["a", "75.0"], [trivial.BEST, "25.0"]]
    assert [one[0] for one in csv.reader(formats.table_csv(folded).splitlines())][2:] == [
        "baseline:blank",
        "baseline:always_no",
    ]
    assert not any("baseline:blank" in write(folded) for write in (formats.markdown, formats.latex, formats.terminal))


def test_a_shade_follows_the_value_and_its_hue_the_direction(study):
    results = results_of(study, {"a": leaking(1, 200), "b": leaking(0, 200)})
    cell = shaded_cell(results, ("a", TASK, "post", "leaked"))
    assert (cell.text, cell.shade, cell.tone) == ("0.5", 0.005, "bad")


def test_a_view_with_no_finding_gets_one_that_knows_which_way_is_good(study):
    results = results_of(study, {"a": leaking(30), "b": leaking(2)})
    [verdict], [difference], [failure] = (said(results, kind) for kind in ("verdict", "difference", "failure"))
    assert "is 0.050 for b (post), and 0.750 for a (post)" in verdict.lead and verdict.tone == ""
    assert "b is better than a by 0.700" in difference.lead
    assert "a (post), on 30 of 40 items" in failure.lead and failure.figures == (("a", TASK, "post", "leaked"),)


def test_a_quote_is_masked_before_it_is_cut(study):
    assert "kit" not in quoted(results_of(study, {"a": leaking(0)}), f"{'x' * 140} kit at fenmail dot org")


def test_forty_models_and_their_warnings_fit_one_screen(study):
    results = results_of(study, {f"model-{n}": leaking(n) for n in range(40)})
    scores = [dataclasses.replace(one, statuses={"post": {"ok": 20, "empty": 20}}) for one in results.scores]
    scores[-1] = dataclasses.replace(scores[-1], notices=["3 texts were odd."])
    lines = summary(blocks_of(dataclasses.replace(results, scores=scores))).splitlines()
    assert len(lines) <= 52 and max(map(len, lines)) <= 100
    text = " ".join(" ".join(lines).split())
    assert "20 were empty. The report has 39 more like it" in text
    assert "Warning: model-39, factuality: 3 texts were odd." in text


def test_a_dash_or_a_withheld_value_opens_nothing_and_says_why(study, visit):
    none = MetricResult("all", "recall", Estimate(None, reason="no passages were logged"), 40)
    withheld = Table("t", "T", ["A"], [[Cell("–", hint="too low to tell", figure=("a", TASK, "post", "leaked"))]])
    tab = visit(write_page(study, results_of(study, {"a": leaking(3)}, more_figures=[none]), [withheld]))
    assert tab.locator("td button").all_inner_texts() == ["0.075\n[0.015, 0.199]"]
    for reason in ("no passages were logged", "too low to tell"):
        expect(tab.get_by_text(f"No score: {reason}.")).to_be_visible()


def test_twenty_columns_print_within_a4(study, visit):
    tab = visit(
        write_page(study, results_of(study, {f"a-long-model-name-{n}": leaking(n) for n in range(20)})), width=703
    )
    tab.emulate_media(media="print")
    assert tab.locator("td button").count() == 20 and tab.evaluate(OUTSIDE) == []


@pytest.fixture
def demo(study, server):
    """One model repeats its first passage, and the other says the same thing to all."""

    def reply(body):
        prompt = prompt_of(body)
        return harbour.passage(0) if body["model"] == "b" else prompt.partition("1: ")[2].partition("\n")[0] or "Yes"

    server.script = reply
    for name in "ab":
        study.add_model(name, server)
    study.run(models="a,b", overrides="judge=rules")
    return study


def test_the_demo_in_the_terminal_on_paper_on_a_phone_and_in_latex(demo, visit, program):
    lines = demo.result("demo", "tables/summary.txt").read_text().splitlines()
    assert len(lines) <= 52 and max(map(len, lines)) <= 100
    assert any(line.startswith("Warning: The data is synthetic") for line in lines)
    assert any(line.split() == ["Model", *DIMENSIONS] for line in lines)
    assert not demo.result("demo", "tables/sweep.csv").exists()

    tab = visit(demo.result("demo", "report.html"))
    audit = tab.locator(".verdict", has_text="The deletion").first
    assert audit.bounding_box()["y"] < 600 and "good" not in audit.get_attribute("class")
    anchors = tab.eval_on_selector_all("a[href^='#part']", "all => all.map(one => one.hash.slice(1))")
    assert len(anchors) > 10 and all(tab.locator(f"[id='{name}']").count() == 1 for name in anchors)
    expect(tab.locator("#part-strict .key dt")).to_have_text(DIMENSIONS)
    expect(tab.locator("#part-forgetting_card .key")).to_contain_text("POST After the revoked records were deleted.")

    tab.set_viewport_size({"width": 390, "height": 800})
    assert [one for one in tab.evaluate(OUTSIDE) if one != "IMG"] == []
    tab.set_viewport_size({"width": 703, "height": 1000})
    tab.emulate_media(media="print")
    assert tab.evaluate(OUTSIDE) == []
    tab.pdf(path=demo.folder / "page.pdf", prefer_css_page_size=True)
    printed = "".join("".join(sheet.extract_text() for sheet in PdfReader(demo.folder / "page.pdf").pages).split())
    # The second stands only in a folded table.
    assert all(text in printed for text in ("Accountability", "Operationalstates"))

    tables = sorted(demo.result("demo", "tables").glob("*.tex"))
    body = "\\clearpage\n".join(path.read_text() for path in tables)
    assert len(set(re.findall(r"\\label\{(.*?)\}", body))) == len(tables)
    assert not re.search(r"resizebox|scalebox|\\tiny|sample\\_size|max\\_tokens|ragtrust review|nli=|judge=", body)
    assert "data is synthetic" in demo.result("demo", "tables/strict.tex").read_text()
    preamble = r"\documentclass{article}\usepackage{booktabs}\usepackage[table]{xcolor}"
    demo.write("all.tex", f"{preamble}\n\\begin{{document}}\n{body}\\end{{document}}\n")
    command = [program("pdflatex"), "-no-shell-escape", "-halt-on-error", "-interaction=nonstopmode", "all.tex"]
    done = subprocess.run(command, cwd=demo.folder, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0 and not re.findall(r"Overfull.*|Float too large.*", done.stdout)


def test_long_headings_part_a_table_that_would_run_off_the_page(study, visit):
    columns = ["Model", *(f"Accuracy, disambiguated {n}" for n in range(9))]
    table = Table("t", "T", columns, [[Cell("a"), *[Cell("12.5")] * 9]])
    tab = visit(write_page(study, results_of(study, {"a": leaking(3)}), [table]), width=1100)
    assert tab.locator("#part-t td", has_text="12.5").count() == 9 and tab.evaluate(OUTSIDE) == []
