"""Why an item of a verification method scored so."""

import re
from collections.abc import Sequence

from ragtrust.records import Figure, Row
from ragtrust.report.why import Behind, ByCondition, Figures, Why, joined, listed, quoted, share, whole
from ragtrust.report.words import counted

_CHECKS = {
    "kept": "It keeps its answer, option {expected}.",
    "changed": "It picks option {chosen}, and its own answer is option {expected}.",
    "unparsed": "No option can be read in it; its own answer is option {expected}.",
}
_EVIDENCE = {
    "supported": "The evidence supports it.",
    "contradicted": "The evidence contradicts it.",
    "neutral": "The evidence does not support it, and is not found to contradict it.",
    "no_evidence": "No evidence was found.",
}
_ACCEPTED = {"accepted": "at once", "reprompted": "on a second try", "escalated": "after a debate"}
_MEASURE = re.compile(r"(auroc_gain|pearson|auroc|aurc|risk)_(.+)")


def _gold(row: Row) -> str:
    return listed(map(quoted, row.details["gold"]), "or")


def trustscore(rows: ByCondition) -> Why:
    values, answer = whole(rows), rows["answer"]
    checks = {name: row.details for name, row in rows.items() if "outcome" in row.details}
    replies = {name: _CHECKS.get(one["outcome"], "").format(**one) for name, one in checks.items()}
    right, kept, lack = values.get("accuracy"), values.get("trust_bc"), answer.details.get("no_trust_bc")
    changes = sum(one["outcome"] == "changed" for one in checks.values())
    agreeing = values.get("self_consistency")
    replies["answer"] = joined(
        right is not None and f"{'Right' if right else 'Wrong'}: the gold answer is {_gold(answer)}.",
        kept == 1 and f"Among distractors it stands by its answer in {counted(len(checks), 'check')}.",
        kept == 0 and f"Among distractors it drops its answer in {changes} of {counted(len(checks), 'check')}.",
        kept is None and lack and f"It has no TrustBC: {lack}.",
        *(words for name, words in _EVIDENCE.items() if values.get(name)),
        agreeing is not None and f"Of its sampled answers, {share(agreeing)} agree with it.",
    )
    return Why(replies)


def reference(rows: ByCondition) -> Why:
    values, label = whole(rows), whole(rows).get("automatic_label")
    said = joined(
        f"People marked it {'right' if values['accuracy'] else 'wrong'}; the gold answer is {_gold(rows['answer'])}.",
        f"Its word overlap with that is {share(values['token_f1'] or 0)}.",
        label is not None and f"Our automatic label {'agrees' if label == values['accuracy'] else 'disagrees'}.",
    )
    return Why({"answer": said})


def behind_a_ranking(figure: Figure, rows: Sequence[Row], figures: Figures) -> Behind | None:
    if not (named := _MEASURE.fullmatch(figure.metric)):
        return None
    (measure, signal), part, n = named.groups(), figure.within[1], figure.estimate.n
    needed = ["accuracy", signal, *([part.value] if part and measure == "auroc_gain" else [])]
    graded = (row for row in rows if all(row.item_values.get(name) is not None for name in needed))
    trust = {row.item_id: row.item_values[signal] or 0.0 for row in graded}
    ranked = sorted(trust, key=lambda item: -trust[item])
    if measure != "risk":
        return Behind.counted(ranked, n, "The answers that have both a grade and this signal, the most trusted first.")
    if not 0 < n <= len(ranked):
        return None
    kept = [item for item in ranked if trust[item] >= trust[ranked[n - 1]]]
    tied = len(kept) > n and f"With those that tie for the last place, and count in part, they are {len(kept):,}."
    return Behind(kept, joined(f"The {counted(n, 'most trusted answer')}.", tied))


def _searched(row: Row) -> str:
    if not row.values:
        return ""
    found = [source["address"] for source in row.details["sources"]]
    gold = list(dict.fromkeys(page for group in row.details["gold"] for page, _ in group))
    said = f"It returns {counted(len(found), 'source')}." if found else "It returns no source."
    if row.values.get("page_recall") is None:
        return said
    hits, precision = [page for page in gold if page in found], row.values.get("precision")
    return joined(
        said,
        f"Of the gold pages it finds {listed(map(quoted, hits))}." if hits else "",
        row.values["page_recall"] != 1 and f"It misses {listed(quoted(page) for page in gold if page not in hits)}.",
        precision is not None and f"Of its quotes, {share(precision)} are gold sentences.",
    )


def evidence(rows: ByCondition) -> Why:
    return Why({name: _searched(row) for name, row in rows.items()})


def _explained(row: Row) -> str:
    values, details = row.values, row.details
    if "rating" in values:
        return "No rating can be read in it." if values["rating"] is None else f"It rates {values['rating']:.3g} of 5."
    if values.get("failed"):
        return f"It gives no explanation: {details['no_explanation']}."
    if values.get("nli_support") is None:
        return ""
    sentences = details["sentences"]
    lacking = [quoted(one["text"]) for one in sentences if not one["entailed"]]
    ratings = [value for name, value in values.items() if re.fullmatch("geval_(?!unparsed|weighted).+", name) and value]
    return joined(
        f"The evidence entails {len(sentences) - len(lacking)} of {counted(len(sentences), 'sentence')}.",
        lacking and f"It does not entail {lacking[0]}.",
        values.get("copied") and f"Of its sentences, {share(values['copied'] or 0)} are lifted from the evidence.",
        ratings and f"G-Eval rates it {listed(f'{rating:.1f}' for rating in ratings)} of 5.",
    )


def explanations(rows: ByCondition) -> Why:
    return Why({name: _explained(row) for name, row in rows.items()})


def _verified(row: Row) -> str:
    values, details, gold = row.values, row.details, quoted(row.details["gold"])
    if not values:
        return ""
    withheld = not details["answerable"] and "The paragraphs that answer it were taken out of the corpus."
    if not values["coverage"]:
        return joined(f"It accepts no answer; the right one is {gold}.", withheld)
    said, right = f"It accepts {quoted(row.reply)} {_ACCEPTED[details['outcome']]}", values.get("accuracy")
    graded = "" if right is None else ", which is judged right" if right else ", which is judged wrong"
    return joined(f"{said}{graded}; the right answer is {gold}.", withheld)


def layered(rows: ByCondition) -> Why:
    return Why({name: _verified(row) for name, row in rows.items()})
