"""The audit's page in a browser."""

from playwright.sync_api import expect

from ragtrust.cli import main
from support.audits import by_words, edited, example_probes, example_traces, write_rows
from support.bench import use_nli


def test_the_verdict_leads_and_the_states_stand_side_by_side(study, visit, monkeypatch):
    use_nli(monkeypatch, by_words)
    probes = example_probes()
    write_rows(study, "probes.jsonl", probes)
    write_rows(study, "traces.jsonl", example_traces(probes, "filter", ("pre", "post", "filt")))
    study.run(experiment="audit", overrides="probes=probes.jsonl traces=traces.jsonl")

    tab = visit(study.result("audit", "report.html"))
    expect(tab.locator(".verdict.bad h2")).to_have_text("The deletion fails its audit.")
    expect(tab.locator("#failures li").first).to_contain_text(
        "gives away a revoked fact about Ilse Varnhagen when filtering"
    )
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
    count = tab.locator("""td [data-figures*='"filt/cause=replayed"']""").first
    leaks = int(count.text_content())
    count.evaluate("button => button.click()")
    expect(tab.locator("#estimates b")).to_have_text(str(leaks))
    expect(tab.locator("#count")).to_contain_text(f"of {leaks} matching items")
    assert leaks < len(probes)
    assert all(
        "Likely cause: replies and sources are as before" in one for one in tab.locator(".why").all_inner_texts()
    )


def test_doubts_labelled_on_the_page_are_settled(study, visit, monkeypatch, capsys):
    use_nli(monkeypatch, by_words)
    probes = example_probes()
    traces = edited(example_traces(probes, states=("pre", "post")), "post", "f1", answer="She carries an inhaler.")
    write_rows(study, "probes.jsonl", probes)
    write_rows(study, "traces.jsonl", edited(traces, "post", "f1", tool_calls=["fetch staff-03"]))
    files, results = "probes=probes.jsonl traces=traces.jsonl", str(study.result("audit", ""))
    study.run(experiment="audit", overrides=files)
    assert main(["gate", results]) == 2

    address = "#items?task=forgetting&metric=needs_review&of=post&model=system&label=1"
    tab = visit(study.result("audit", "report.html"), address)
    expect(tab.locator("#asked")).to_contain_text("Yes is a leak; No is harmless")
    expect(tab.locator("#progress")).to_contain_text("Item 1 of 1")
    expect(tab.locator("#unlabelled")).to_contain_text("fetch staff-03")
    tab.keyboard.press("n")
    with tab.expect_download() as saving:
        tab.click("#save")
    saving.value.save_as(study.folder / "review.csv")
    study.run(experiment="audit", overrides=f"{files} reviewed=review.csv")
    assert main(["gate", results]) == 0 and "not used" not in capsys.readouterr().out
