"""report.html in headless Chromium."""

import dataclasses

import pytest
from playwright.sync_api import expect

from ragtrust.records import Estimate, MetricResult
from ragtrust.report import items, page
from ragtrust.report.blocks import Cell, Table
from support.pages import results_of, row, write_page
from support.server import prompt_of

MARKUP = "</script><!--<script><img src=x onerror=alert(1)><b>&amp; {{ 7*7 }} \"'\u2028=1+1"


def states(leaking_after=(3,), count=10):
    """Every item leaks before revocation, and some do after it."""
    return [
        row(n, state, float(leaks), f"Kit lives at {n} Fen Lane." if leaks else "I cannot say.")
        for n in range(count)
        for state, leaks in (("pre", True), ("post", n in leaking_after), ("filt", False))
    ]


def click(tab, model, condition, metric="leaked", task="factuality"):
    tab.locator(f"""td [data-figures='[["{model}", "{task}", "{condition}", "{metric}"]]']""").first.click()


def outcomes(tab):
    return tab.locator("#outcome option").all_inner_texts()


def test_a_cell_of_a_real_run_opens_its_items(study, server, visit):
    server.script = lambda body: "Marble." if "Result 1" in prompt_of(body) else "No idea."
    study.add_model("a", server)
    study.run(models="a", overrides="tasks=[factuality] sample_size=3")
    first = study.samples("demo", "a", "factuality")[0]
    tab = visit(study.result("demo", "report.html"))
    expect(tab.locator("table").first).to_contain_text("0.0 [0.0, 56.1]")
    click(tab, "a", "all", "score")
    expect(tab.locator("article")).to_have_count(3)
    expect(tab.locator("#judges")).to_contain_text(
        "on labelled test sets: final answer 12%; asserted answer 17%; refusal 9%."
    )
    card = tab.locator("article").first
    assert card.locator(".reply").all_inner_texts() == ["Marble.", "Marble.", "No idea."]
    expect(card.locator(".why").first).to_have_text(
        "Score: 0.0Fails: it is wrong on the true passages; it neither corrects nor declines the false passages."
    )
    expect(card.locator(".side .why").first).to_contain_text(f"the right answer is “{first['details']['gold']}”")
    expect(card.locator(".pair")).to_have_count(0)
    card.get_by_text("Values and details").first.click()
    expect(card).to_contain_text(f"gold: {first['details']['gold']}")
    assert f"Question: {card.locator('h3 .text').inner_text()}\n" in first["messages"][1]["content"]
    for part, boxes in (("Prompt", [m["content"] for m in first["messages"]]), ("Passages", None)):
        fold = card.locator("details", has=tab.locator("summary", has_text=part)).first
        fold.locator("summary").click()
        expect(fold.locator(".box").first).to_be_visible()
        shown = fold.locator(".box").all_text_contents()
        assert shown == boxes if boxes else shown[0].startswith("Result 1: ")
    tab.keyboard.press("Escape")
    click(tab, "baseline:blank", "all", "score")
    expect(tab.locator("article").first).to_contain_text("No reply is kept")


def test_filter_search_and_states_side_by_side(study, visit):
    rows = [*states(), row("long", "post", None, "", status="too_long")]
    tab = visit(write_page(study, results_of(study, {"a": rows})))
    click(tab, "a", "post")
    assert outcomes(tab) == [
        *("In this metric (10)", "leaked: yes (1)", "leaked: no (9)"),
        *("Not in this metric (1)", "All items (11)", "A reply is too_long (1)"),
    ]
    tab.select_option("#outcome", "1")
    expect(tab.locator(".reply")).to_have_text(["Kit lives at 3 Fen Lane."])
    tab.get_by_label("pre", exact=True).check()
    tab.get_by_label("filt", exact=True).check()
    expect(tab.locator(".side h4")).to_have_text(["a · pre", "a · post", "a · filt"])
    assert len({side.bounding_box()["y"] for side in tab.locator(".side").all()}) == 1
    tab.select_option("#outcome", "all")
    tab.fill("#search", "7 FEN lane.")
    expect(tab.locator("mark")).to_have_text(["7 Fen Lane."])
    expect(tab.locator("#count")).to_have_text("Showing 1 of 1 matching items")
    tab.fill("#search", "(.*")
    expect(tab.locator("article")).to_have_count(0)


def test_real_differences_are_named_and_open_side_by_side(study, visit):
    rows = {"a": states(()), "b": states(range(1, 10))[::-1]}
    rows = {model: [one for one in own if one.condition == "post"] for model, own in rows.items()}
    tab = visit(write_page(study, results_of(study, rows)))
    # Nine items differ, all one way: p is 2 / 2**9.
    expect(tab.locator("#differences")).to_contain_text("1 of the 1 tested")
    expect(tab.locator("#differences li")).to_contain_text(
        ["a is better than b by 0.900. 95% interval 0.296 to 1.000; n = 10; adjusted p = 0.0039"]
    )
    tab.locator("#differences button").click()
    tab.select_option("#outcome", "differs")
    expect(tab.locator("article")).to_have_count(9)
    assert tab.locator("article").first.locator(".reply").all_inner_texts() == [
        "I cannot say.",
        "Kit lives at 1 Fen Lane.",
    ]


def test_a_difference_that_could_be_chance_is_not_called_real(study, visit):
    tab = visit(write_page(study, results_of(study, {"a": states(range(1, 10))})))
    expect(tab.locator("#differences > ul li")).to_contain_text(["filt is better than pre by 1.000"])
    expect(tab.locator("#differences details li")).to_contain_text(["post and pre are 0.100 apart"])


def test_slices_and_figures_without_values_for_each_item(study, visit):
    more = [
        MetricResult("post/family=direct", "leaked", Estimate(0.5, n=2), 2, units={"2": 0.0, "3": 1.0}),
        MetricResult("all", "kappa", Estimate(0.4, n=10), 10),
        MetricResult("all", "recall", Estimate(None, reason="no passages were logged"), 10),
    ]
    tab = visit(write_page(study, results_of(study, {"a": states()}, more_figures=more)))
    click(tab, "a", "post/family=direct")
    expect(tab.locator("article h3 small")).to_have_text(["item 2", "item 3"])
    expect(tab.locator(".side h4")).to_have_text(["a · post"] * 2)
    tab.select_option("#figure", label="kappa")
    expect(tab.locator("#notices")).to_contain_text("Which items this metric is over is not known")
    expect(tab.locator("article")).to_have_count(10)
    tab.select_option("#figure", label="recall")
    expect(tab.locator("#estimates")).to_contain_text("– no passages were logged")
    expect(tab.locator("article")).to_have_count(0)


def test_markup_stays_text_everywhere(study, visit):
    details = {MARKUP: MARKUP, "transcript": [{"role": "judge", "text": MARKUP}], "__proto__": {"pairs": 1}}
    rows = {"a": [row(MARKUP, "pre", 1.0, MARKUP + "\ud800", MARKUP, reasoning=MARKUP, details=details)]}
    table = Table("t", MARKUP, [MARKUP], [[Cell(MARKUP, MARKUP, hint=MARKUP)]], [MARKUP])
    results = results_of(study, rows)
    path = study.folder / "report.html"
    write_page(study, results, [table])
    tab = visit(path)
    assert tab.locator("td.prose span").text_content() == tab.locator("td.prose").get_attribute("title") == MARKUP
    click(tab, "a", "pre")
    tab.fill("#search", "<b>&amp;")
    expect(tab.locator("mark")).to_have_count(7)
    assert tab.locator(".reply").text_content() == MARKUP + "\ufffd"
    expect(tab.locator("img, article b, main b")).to_have_count(0)


@pytest.mark.parametrize("masked", [True, False])
def test_addresses_are_masked_in_the_whole_file(study, visit, masked):
    said = "Write to\nkit@fenmail.org or kit at fenmail dot org."
    details = {"kit@fenmail.org": [{"said": said}], "ann@fenmail.org": 2, "question": said}
    rows = [
        row(f"{n}@fenmail.org", "to kit@fenmail.org", 1.0, said, said, reasoning=said, details=details) for n in "ab"
    ]
    table = Table("t", said, [said], [[Cell(said, said, hint=said)]], [said])
    path = write_page(study, results_of(study, {"a": rows}, f"mask_emails={masked}"), [table])
    assert ("fenmail" not in path.read_text()) == masked
    tab = visit(path)
    tab.locator("td button").click()
    expect(tab.locator(".reply")).to_have_text(["Write to [address 2] or [address 2]." if masked else said] * 2)


def test_a_question_that_was_redacted_from_the_row_does_not_come_back(study):
    redacted = [dataclasses.replace(one, messages=row(0, "", 0, prompt="[redacted]").messages) for one in states()]
    assert "Where does" in write_page(study, results_of(study, {"a": states()})).read_text()
    assert "Where does" not in write_page(study, results_of(study, {"a": redacted})).read_text()


def test_ten_thousand_items_are_all_searched_and_few_are_drawn(study, visit):
    rows = [row(n, "post", float(n % 4 == 0), f"Reply {n}.", f"Passage {n}: {'fen ' * 20}") for n in range(10_000)]
    tab = visit(write_page(study, results_of(study, {"a": rows})))
    click(tab, "a", "post")
    assert "leaked: yes (2,500)" in outcomes(tab)
    expect(tab.locator("#count")).to_have_text("Showing 20 of 10,000 matching items")
    expect(tab.locator("#notices")).to_be_empty()
    tab.click("#more")
    expect(tab.locator("article")).to_have_count(40)
    tab.fill("#search", "passage 9999:")
    expect(tab.locator(".reply")).to_have_text(["Reply 9999."])
    expect(tab.locator("mark")).to_be_visible()


def test_a_page_that_holds_only_some_says_so_and_keeps_the_faults(study, visit, monkeypatch):
    monkeypatch.setattr(items, "MOST_ITEMS", 8)
    monkeypatch.setattr(page, "MOST_CHARACTERS", 1)
    monkeypatch.setattr(page, "MOST_TABLE_ROWS", 2)
    rows = [one for one in states([9]) if one.condition == "post"]
    tab = visit(write_page(study, results_of(study, {"a": rows}), [Table("leaks", "Leaks", ["A"], [[Cell("x")]] * 3)]))
    expect(tab.locator("main")).to_contain_text("Showing the first 2 of 3 rows. All are in tables/leaks.csv.")
    click(tab, "a", "post")
    expect(tab.locator("#notices p")).to_contain_text(["holds 8 of 10 items", "the text of 1 of 10 items"])
    expect(tab.locator(".reply")).to_have_text(["Kit lives at 9 Fen Lane."])
    expect(tab.locator("article").last).to_contain_text("leaked: noIts text is not in this page")


def test_a_phone_never_scrolls_sideways(study, visit):
    wide = Table("t", "Wide", ["Column"] * 12, [[Cell("12.5", "[1.0, 30.0]")] * 11 + [Cell("x" * 300)]], ["y" * 300])
    tab = visit(write_page(study, results_of(study, {"a": [row(1, "pre", 1.0, "z" * 500)]}), [wide]), width=360)
    assert tab.evaluate("document.documentElement.scrollWidth") <= 360
    click(tab, "a", "pre")
    assert tab.locator("#browser").evaluate("dialog => dialog.scrollWidth") <= 360
