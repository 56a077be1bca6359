"""The item views' addresses, the browser's history, and printing."""

import io

import pypdf
import pytest
from playwright.sync_api import expect

from ragtrust.records import Estimate, MetricResult
from ragtrust.report.blocks import Table, figure_cell
from support.harbour import exchange, write_log
from support.pages import TASK, results_of, row, write_page

VIEW = f"#items?task={TASK}&metric=leaked&of=post&model=a"


@pytest.fixture
def path(study):
    """Of 32 items, the first two leak after revocation: 6.25%, which Python and JavaScript round apart."""
    rows = [
        row(
            n,
            state,
            float(state == "pre" or n < 2),
            f"Reply {n} in {state}." + "\nAnd more." * 40 * (n == 31) + " End.",
        )
        for n in range(32)
        for state in ("pre", "post")
    ]
    results = results_of(study, {"a": rows, "b": rows})
    cells = [figure_cell(results, ("a", TASK, "post", "leaked"))]
    return write_page(study, results, [Table("mine", "In per cent", ["Post"], [cells], folded=True)])


def cell(tab, text):
    tab.locator("td button", has_text=text).first.evaluate("button => button.click()")
    expect(tab.locator("#browser")).to_be_visible()


def test_back_forward_close_and_escape_agree(path, visit):
    tab = visit(path)
    dialog, cards = tab.locator("#browser"), tab.locator("article")
    cell(tab, "0.062")
    assert VIEW in tab.url
    tab.select_option("#outcome", "1")
    entries = tab.evaluate("history.length")
    for words in ("Rep", "Reply 1 "):
        tab.fill("#search", words)
        expect(tab.locator("mark").first).to_have_text(words.strip())
    assert tab.evaluate("history.length") == entries
    tab.go_back()
    expect(cards).to_have_count(20)
    tab.go_back()
    expect(dialog).to_be_hidden()
    assert tab.url == path.as_uri()
    tab.go_forward()
    tab.go_forward()
    expect(tab.locator(".reply")).to_have_text(["Reply 1 in post. End."])
    for close in (lambda: tab.click("#close"), lambda: tab.keyboard.press("Escape")):
        close()
        expect(tab).to_have_url(path.as_uri())
        expect(dialog).to_be_hidden()
        tab.go_forward()
        expect(cards).to_have_count(20)

    tab.click("#label")
    expect(dialog).to_be_hidden()
    tab.keyboard.press("Escape")
    expect(dialog).to_be_visible()
    expect(tab).to_have_url(path.as_uri() + VIEW)
    # More steps than a browser remembers.
    tab.evaluate("for (let n = 0; n < 60; n++) document.querySelector('#conditions input').click()")
    tab.click("#close")
    expect(tab).to_have_url(path.as_uri())


def test_an_address_opens_its_view_with_the_report_under_it(path, visit):
    tab = visit(path, f"{VIEW}&model=b&condition=pre&condition=post&outcome=0&search=reply+7+", width=390)
    expect(tab.locator(".side h4")).to_have_text(["a · pre", "b · pre", "a · post", "b · post"])
    assert tab.locator("#browser").evaluate("dialog => dialog.scrollWidth") <= 390
    tab.get_by_role("link", name="item 7").click()
    assert "item=7" in tab.url
    tab.reload()
    expect(tab.locator("#which")).to_have_text("Show the other items")
    tab.click("#close")
    expect(tab).to_have_url(path.as_uri())
    expect(tab.locator("h1")).to_be_visible()

    tab.goto(f"{path.as_uri()}{VIEW}&item=30")
    expect(tab.locator(".reply")).to_have_text(["Reply 30 in post. End."])
    tab.go_back()
    expect(tab.locator("#browser")).to_be_hidden()


def test_a_wrong_address_is_harmless_and_an_anchor_unfolds_its_section(path, visit):
    tab = visit(path, "#items?task=gone&metric=%E0%A4%A")
    for address in ("#items", "#items?", "#%", "#items?task=__proto__"):
        tab.goto(path.as_uri() + address)
        expect(tab.locator("#browser")).to_be_hidden()
    for wrong in ("metric=<b>", "of=gone", "model=gone", "condition=gone", "outcome=gone", "item=gone"):
        name, value = wrong.split("=")
        kept = "&".join(part for part in VIEW.split("&") if not part.startswith(f"{name}="))
        tab.goto(f"{path.as_uri()}{kept}&{wrong}&scale=constructor")
        expect(tab.locator("#notices")).to_contain_text(f"“{value}”. The address may be that of another run.")
    section = tab.locator("section", has_text="In per cent").last
    expect(section.locator("table")).to_be_hidden()
    tab.goto(f"{path.as_uri()}#{section.get_attribute('id')}")
    expect(tab.locator("#browser")).to_be_hidden()
    expect(section.locator("table")).to_be_visible()


def test_a_view_has_the_scale_of_the_cell_that_opened_it(path, visit):
    tab = visit(path)
    for shown in ("0.062", "6.2"):
        cell(tab, f"{shown} [")
        tab.reload()
        expect(tab.locator("#estimates b")).to_have_text(shown)
        expect(tab.locator("#meaning")).to_have_text("Lower is better.")
        tab.click("#close")
        expect(tab).to_have_url(path.as_uri())


def test_slices_that_are_alike_once_masked_open_no_items(study, visit):
    groups = [MetricResult(f"post/group={n}@fen.org", "leaked", Estimate(n, n=1), 1, units={str(n): n}) for n in (0, 1)]
    results = results_of(study, {"a": [row(n, "post", float(n)) for n in (0, 1)]}, more_figures=groups)
    tab = visit(write_page(study, results), VIEW)
    tab.select_option("#figure", label="leaked (post/group=[address])")
    expect(tab.locator("#notices")).to_contain_text("its items cannot be told")
    expect(tab.locator("article")).to_have_count(0)


def test_a_view_prints_whole_and_alone(path, visit):
    tab = visit(path, VIEW)
    printed = " ".join(
        " ".join(page.extract_text() for page in pypdf.PdfReader(io.BytesIO(tab.pdf(format="A4"))).pages).split()
    )
    assert all(f"Reply {n} in post." in printed for n in range(32))
    assert printed.count("And more.") == 40 and printed.count("End.") == 32
    assert "In per cent" not in printed and "Show more" not in printed
    expect(tab.locator("article")).to_have_count(20)


def test_a_quoted_claim_opens_its_own_item_and_advice_shows_no_backticks(study, visit):
    rows = [
        exchange(n) | {"answer": f"It has a sauna. It has {n} pools." * (n == 5) or "It has a sauna."} for n in range(8)
    ]
    write_log(study, "log.jsonl", rows)
    study.run(experiment="application", logs="log.jsonl", judge="rules")
    tab = visit(study.result("application", "report.html"))
    expect(tab.locator("p.note code", has_text="reference").first).to_be_visible()
    tab.locator("#failures button").first.click()
    expect(tab.locator("article")).to_have_count(1)
    expect(tab.locator("article")).to_contain_text("5 pools")
