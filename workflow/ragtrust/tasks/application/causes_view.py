"""Why an application's answers are bad, by size, and the questions that its corpus did not answer, by topic."""

from collections.abc import Sequence

from ragtrust.metrics import ALL
from ragtrust.records import Row
from ragtrust.report.blocks import Block, Cell, Statement, Table, figure_cell
from ragtrust.report.leading import is_overruled
from ragtrust.report.results import Results
from ragtrust.report.words import counted, listed, quoted
from ragtrust.tasks.application.diagnosis import CAUSES, NOT_RETRIEVED
from ragtrust.tasks.application.topics import by_topic

_TASK = "factuality"
_TOPICS, _EXAMPLES, _LONGEST_QUESTION = 15, 3, 120
_FEW_WORDS = 6


def sections(results: Results, systems: Sequence[str]) -> list[Block]:
    return [block for system in systems for block in _of_system(results, system, f", {system}" * (len(systems) > 1))]


def _of_system(results: Results, system: str, named: str) -> list[Block]:
    figures = {name: results.figure(system, _TASK, ALL, name) for name in CAUSES}
    if not (units := {name: figure.units for name, figure in figures.items() if figure and figure.units}):
        return []
    bad = {name: {item for item, value in own.items() if value} for name, own in units.items()}
    ranked = sorted((name for name in bad if bad[name]), key=lambda name: -len(bad[name]))
    keys, total = [(system, _TASK, ALL, name) for name in ranked], sum(map(len, bad.values()))
    read, lacking = len(units[NOT_RETRIEVED]), (figure := figures[NOT_RETRIEVED]) and figure.n_unscored
    of_all = f"{total:,} of {counted(read, 'answer')} {'is' if total == 1 else 'are'} judged bad"
    unscored = f" Not diagnosed: {lacking:,}." * bool(lacking)
    if not ranked:
        return [Statement("verdict", f"Diagnosis{named}: {of_all}.{unscored}", tone="unsure" if lacking else "")]
    sizes = "; ".join(f"{CAUSES[name].label.lower()}, {len(bad[name]):,}" for name in ranked)
    rows = [
        [Cell(CAUSES[name].label), Cell(f"{len(bad[name]):,}"), figure_cell(results, key), Cell(CAUSES[name].remedy)]
        for name, key in zip(ranked, keys, strict=True)
    ]
    notes = ["Each bad answer has one cause: the first step that went wrong. The judges err, so read some of each."]
    if any(is_overruled(results, (system, _TASK, ALL, "grounded"), item) for own in bad.values() for item in own):
        notes.append("Causes go by the judges, also where your labels overrule them.")
    columns = ["Cause", "Answers", "% of all answers", "What to try"]
    causes = Table(f"causes_{system}", f"Why answers are bad{named}", columns, rows, notes)
    lead = f"Diagnosis{named}: {of_all}. Causes: {sizes}.{unscored}"
    said = [Statement("verdict", lead, CAUSES[ranked[0]].remedy, figures=tuple(keys), table=causes.name)]
    if not bad[NOT_RETRIEVED]:
        return [*said, causes]
    return [*said, causes, *_gaps(results, system, named, bad[NOT_RETRIEVED])]


def _gaps(results: Results, system: str, named: str, unanswered: set[str]) -> list[Block]:
    rows = [row for row in results.rows(system, _TASK) if row.condition == ALL]
    questions = [_standing_alone(row) for row in rows if row.item_id in unanswered]
    topics = by_topic(questions, (_standing_alone(row) for row in rows if row.item_id not in unanswered))
    named_topics = [topic for topic in topics if topic[0]][:_TOPICS]
    rest = sorted({*range(len(questions))} - {at for _, places in named_topics for at in places})
    cells = [
        [Cell(name), Cell(f"{len(places):,}"), Cell(_examples(results, [questions[at] for at in places]))]
        for name, places in [*named_topics, *([("(other)", rest)] if rest else [])]
    ]
    notes = ["The passages lacked the answer: the corpus has none, or the search missed it. A topic is a shared word."]
    title = f"Questions that the corpus did not answer{named}"
    table = Table(f"unanswered_{system}", title, ["Topic", "Questions", "Such as"], cells, notes)
    largest = listed((f"“{name}” ({len(places):,})" for name, places in named_topics), 3)
    lead = f"The corpus did not answer {counted(len(questions), 'question')}{named}"
    lead += f". The largest topics: {largest}." if named_topics else f", such as “{_examples(results, questions[:1])}”"
    return [Statement("verdict", lead, figures=((system, _TASK, ALL, NOT_RETRIEVED),), table=table.name), table]


def _examples(results: Results, questions: Sequence[str]) -> str:
    return " · ".join(quoted(results, one, _LONGEST_QUESTION) for one in list(dict.fromkeys(questions))[:_EXAMPLES])


def _standing_alone(row: Row) -> str:
    """A short follow-up comes with the user's message before it."""
    question, asked = str(row.details["question"]), [one.content for one in row.messages if one.role == "user"]
    return f"{asked[-2]} → {question}" if len(asked) > 1 and len(question.split()) < _FEW_WORDS else question
