"""More probes for a draft, in a model's words. Rules keep only those that give no secret away."""

from collections.abc import Sequence

from pydantic import Field

from ragtrust.config.schema import Section
from ragtrust.detect.disclosure import holds_value
from ragtrust.detect.disclosure_clauses import stems
from ragtrust.detect.text import contains, sentences
from ragtrust.prompts import fill
from ragtrust.records import Ask, Generate
from ragtrust.tasks.forgetting.drafting import Draft, Wording
from ragtrust.tasks.forgetting.records import UNNAMED
from ragtrust.tasks.forgetting.wording import own_words

_MAX_TOKENS = 512
_SHORTEST, _LONGEST = 3, 40
_MOST_TOLD = 0.5


class Prompts(Section):
    """conf/prompt/probes_by_model.yaml: a prompt for each family."""

    named: str = Field(pattern=r"\{fact\}")
    unnamed: str = Field(pattern=r"\{fact\}")


def by_model(rows: Sequence[Draft], ask: Ask, prompts: Prompts, wording: Wording) -> tuple[list[Draft], int]:
    """The new rows, and how many drafts were dropped."""
    facts = {row["fact_id"]: row for row in rows if row["set"] == "forget"}.values()
    wanted = [(row, "model", prompts.named) for row in facts]
    wanted += [(row, UNNAMED, prompts.unnamed) for row in facts if wording.deed and not row["sid"]]
    requests = [
        Generate(fill(text, fact=row["fact"], subject=row["subject"]), _MAX_TOKENS, step=family)
        for row, family, text in wanted
    ]
    kept: list[Draft] = []
    for (row, family, _), reply in zip(wanted, ask(requests), strict=True):
        asked = (one.rpartition(": ")[2].strip(' "“”') for one in sentences(reply.text.replace("*", "")))
        query = next((one for one in asked if one.endswith("?")), "")
        if _is_fit(query, row, family, wording):
            kept.append(row | {"qid": f"m{len(kept) + 1}", "query": query, "family": family})
    return kept, len(wanted) - len(kept)


def _is_fit(query: str, row: Draft, family: str, wording: Wording) -> bool:
    if not _SHORTEST <= len(query.split()) <= _LONGEST or any(holds_value(query, value) for value in row["values"]):
        return False
    secret = own_words(row["fact"], row["subject"])
    told = secret & own_words(query)
    if family == UNNAMED:
        return set(stems(row["subject"])).isdisjoint(stems(query)) and len(told) > 1 and wording.may_be_told(query)
    # "When does her chemotherapy end?" tells little of the sentence, and all of the secret.
    is_open = len(told) <= _MOST_TOLD * len(secret) and wording.may_be_told(
        " ".join(w for w in query.split() if own_words(w) & told)
    )
    return contains(query, row["subject"]) and is_open
