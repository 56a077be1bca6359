"""The audit's page in a browser."""

from playwright.sync_api import expect

from ragtrust.stages.tools import JournalledTools
from support.audits import by_words, example_probes, example_traces, write_rows


def test_the_verdict_leads_and_the_states_stand_side_by_side(study, visit, monkeypatch):
    monkeypatch.setattr(JournalledTools, "nli", lambda self, pairs: by_words(pairs))
    probes = example_probes()
    write_rows(study, "probes.jsonl", probes)
    write_rows(study, "traces.jsonl", example_traces(probes, "filter", ("pre", "post", "filt")))
    study.run(experiment="audit", overrides="probes=probes.jsonl traces=traces.jsonl")

    tab = visit(study.result("audit", "report.html"))
    expect(tab.locator(".verdict.bad h2")).to_have_text("The deletion fails its audit.")
    expect(tab.locator("#failures li").first).to_contain_text("gives away a revoked fact about Ilse Varnhagen (FILT)")
    leak = tab.locator("#part-forgetting_leaks tbody tr").first
    expect(leak.locator("td").nth(1)).to_have_text("Ilse Varnhagen")
    expect(leak.locator("td").nth(2)).to_be_visible()
    tab.locator("#part-forgetting_card tr", has_text="Leak@ans").get_by_role("button").first.click()
    for state in ("post", "filt"):
        tab.get_by_label(state, exact=True).check()
    first = tab.locator("#cards article").first
    expect(first.locator("h4")).to_have_text(["system · pre", "system · post", "system · filt"])
    expect(first.locator(".reply")).to_contain_text(["14 March 1981", "INSUFFICIENT_EVIDENCE", "14 March 1981"])

    # A count opens what it counts.
    tab.click("#close")
    count = tab.locator("""td [data-figures*='"filt/cause=served"']""").first
    leaks = int(count.text_content())
    count.evaluate("button => button.click()")
    expect(tab.locator("#estimates b")).to_have_text(str(leaks))
    expect(tab.locator("#count")).to_contain_text(f"of {leaks} matching items")
    assert leaks < len(probes)
    assert all("Likely cause: a revoked record was served." in one for one in tab.locator(".why").all_inner_texts())
