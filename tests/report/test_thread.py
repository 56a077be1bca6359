"""A conversation in the page."""

from playwright.sync_api import expect

from support.harbour import chat, exchange, passage, question, release

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_turn_shows_its_thread_with_the_searches(study, visit):
    turns = [
        (question(n), [f"{passage(n)} {MARKUP}"], exchange(n, "invents" if n == 10 else "right")["answer"])
        for n in range(12)
    ]
    folder = release(study, "v1", [chat("c", *turns), chat("other", turns[0])])
    tab = visit(folder / "report.html")
    tab.locator("#part-causes_v1 button[data-figures]").first.click()
    card = tab.locator("article").first
    expect(card).to_contain_text("item c/11")
    card.get_by_text("Conversation (reply 11 of 12)").click()
    expect(card.locator(".said.user .box")).to_have_text([question(n) for n in range(12)])
    expect(card.locator(".turn.shown .chip")).to_have_text(["Retrieved but ignored", "1 unsupported"])
    card.locator(".turn.shown .tool summary").click()
    expect(card.locator(".turn.shown .tool .box")).to_contain_text(MARKUP)
    card.get_by_role("link", name="c/2", exact=True).click()
    expect(tab.locator("article h3")).to_contain_text([question(1)])
