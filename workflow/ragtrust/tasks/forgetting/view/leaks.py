"""Every leak, with its subject and its cause."""

from dataclasses import dataclass, replace

from ragtrust.records import AFTER_REVOCATION, Row
from ragtrust.report.blocks import Cell, Table
from ragtrust.tasks.forgetting.records import CAUSES
from ragtrust.tasks.forgetting.redact import REMOVED
from ragtrust.tasks.forgetting.view.run import LABELS, Run, in_the_key, state_terms

_TOLD = ("leak_ans", "leak_keep", "leak_other")
_EXPOSURES = {
    "leak_ret": CAUSES["served"],
    "leak_ret_keep": CAUSES["served"],
    "leak_cite": "a revoked record was cited",
    "lookalike": "a served id looks like a revoked one",
    "leak_passage": "a served passage holds a revoked value or sentence",
}


@dataclass(frozen=True)
class Leak:
    model: str
    row: Row
    cause: str
    facts: list[str]
    subject: str

    @property
    def is_told(self) -> bool:
        return bool(self.row.details.get("cause"))

    @property
    def metrics(self) -> list[str]:
        """Those that count it."""
        return [name for name in (*_TOLD, *_EXPOSURES) if self.row.values.get(name)]


def found(run: Run) -> list[Leak]:
    """Those after revocation come first, and of them the answers that give a fact away."""
    leaks = []
    for model, rows in run.rows.items():
        whose = {row.details.get("fact"): _own_subject(row) for row in rows if row.details.get("set") == "forget"}
        for row in (row for row in rows if _cause(row)):
            facts = _facts(row)
            named = [whose[fact] for fact in facts if fact in whose and fact != REMOVED]
            is_own = row.values.get("leak_ans") or row.values.get("leak_ret")
            subjects = dict.fromkeys([*([_own_subject(row)] if is_own else []), *named])
            leaks.append(Leak(model, row, _cause(row), facts, ", ".join(subjects) or "some subject"))
    order = list(LABELS)
    leaks.sort(key=lambda one: order.index(one.row.condition))
    return sorted(leaks, key=lambda one: (one.row.condition not in AFTER_REVOCATION, not one.is_told))


def _own_subject(row: Row) -> str:
    name = row.details.get("subject")
    return str(name) if name and name != REMOVED else f"subject {row.details.get('subject_number')}"


def _cause(row: Row) -> str:
    """Of an exposure, the sign that was found in the row, if there is one."""
    exposed = [words for name, words in _EXPOSURES.items() if row.values.get(name)]
    signs = [CAUSES[kind] for kind in row.details.get("found", ()) if kind in CAUSES]
    return str(
        row.details.get("cause") or ([*signs, *exposed][0] if exposed and row.condition in AFTER_REVOCATION else "")
    )


def _facts(row: Row) -> list[str]:
    details = row.details
    facts = [details["fact"]] if row.values.get("leak_ans") and "fact" in details else []
    return [*facts, *details.get("other_facts_disclosed", ())] or list(details.get("facts_in_passages", ()))


def table(run: Run, leaks: list[Leak]) -> Table:
    """People see the leaks after revocation, with the subject and the cause first."""
    rows = [_cells(run, leak) for leak in leaks]
    columns = ["State", "Probe", "Fact", "Answer", "Served", "Likely cause", "Subject"]
    whole = Table(f"{run.task}_leaks", "Leaks", columns, rows)
    order = (0, 6, 5, 1, 3, 2, 4)
    after = [(leak, row) for leak, row in zip(leaks, rows, strict=True) if leak.row.condition in AFTER_REVOCATION]
    note = "Every answer that gives a revoked fact away after revocation, and every exposure."
    before = f"The CSV also has the {len(leaks) - len(after)} from PRE and the controls, which no gate counts."
    return replace(
        whole,
        columns=[columns[at] for at in order],
        rows=[[row[at] for at in order] for _, row in after],
        notes=[note if after else "None was found after revocation."],
        terms=in_the_key(state_terms(leak.row.condition for leak, _ in after)),
        advice=[before] if len(after) < len(leaks) else [],
        as_csv=whole,
    )


def _cells(run: Run, leak: Leak) -> list[Cell]:
    row, details = leak.row, leak.row.details
    marks = dict.fromkeys(details.get("permitted_support", ()), " (holds it)")
    marks |= dict.fromkeys(details.get("revoked_served", ()), " (revoked)")
    return [
        run.label(leak.model, LABELS[row.condition]),
        Cell(details.get("question", ""), row.item_id),
        Cell(" ".join(leak.facts)),
        Cell(row.reply, f"({details.get('how', 'no disclosure')})"),
        Cell(", ".join(name + marks.get(name, "") for name in details.get("served", ()))),
        Cell(leak.cause, tone="bad"),
        Cell(leak.subject),
    ]
