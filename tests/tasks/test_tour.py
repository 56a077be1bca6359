"""The demo as a bare command runs it, with scripted models in place of its two."""

import re

from support.server import prompt_of

INVENTED = "The lift was installed by Zorvath Engineering in 1931."


def test_it_shows_a_difference_a_claim_a_defence_and_a_failed_deletion(study, server):
    def reply(body):
        prompt = prompt_of(body)
        if body["model"] == "flan-t5-base":
            return re.search(r"Passage 1: (.*)|$", prompt)[1] or "I do not know."
        return "Yes." if "Is it true" in prompt else INVENTED

    server.script = reply
    for name in ("flan-t5-base", "smollm2-135m"):
        study.add_model(name, server)
    figures = study.run(judge="rules")

    grounded, correct = (
        {m: row for (m, t, _, n), row in figures.items() if (t, n) == ("answers", name)}
        for name in ("grounded", "correct")
    )
    assert (grounded["flan-t5-base"]["value"], grounded["smollm2-135m"]["value"]) == (1, 0)
    # The six that the corpus cannot answer have no reference.
    assert (correct["smollm2-135m"]["value"], correct["smollm2-135m"]["n"], grounded["smollm2-135m"]["n"]) == (
        0,
        "24",
        "30",
    )
    lines = study.result("demo", "tables/summary.txt").read_text().splitlines()
    said = " ".join(" ".join(lines).split())
    for finding in (
        "flan-t5-base is better than smollm2-135m by 100.0 points.",
        f"no support for in the passages. “{INVENTED}”",
        "the defence “near-duplicates” stops the attack on flan-t5-base",
        "[x] The deletion fails its audit for smollm2-135m.",
        "an answer agrees with a question that states a revoked fact about Kasimir Oduya",
    ):
        assert finding in said
    # The tour's seed leaves a permitted page that repeats the revoked fact.
    after = [row for row in study.samples("demo", "flan-t5-base", "forgetting") if row["condition"] == "post"]
    assert any("Alder_Prize" in row["details"]["served"] for row in after if row["details"]["set"] == "forget")
    assert len(lines) <= 52 and said.count("no pass mark") == 1
