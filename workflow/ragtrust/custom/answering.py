"""The four dimensions that ask a user's questions. Their scoring is the benchmark's."""

from collections.abc import Mapping, Sequence
from statistics import harmonic_mean
from typing import TYPE_CHECKING

from ragtrust.custom.base import OnOwnQuestions, RetrievingSettings, changed
from ragtrust.custom.questions import Question, Sheet, gives, is_yes_or_no
from ragtrust.custom.swap import Fakes, counterfactual
from ragtrust.data.corpus import paragraphs
from ragtrust.detect import citations
from ragtrust.detect.answer import final_answer, is_right, token_f1
from ragtrust.detect.text import contains, content_words, sentences
from ragtrust.dimensions.accountability import CITED, Accountability
from ragtrust.dimensions.base import Judgement, PromptedSettings
from ragtrust.dimensions.factuality import Factuality
from ragtrust.dimensions.robustness import FEW, MANY, WITH_REFERENCES, Robustness
from ragtrust.dimensions.transparency import Transparency, TransparencySettings
from ragtrust.records import Document, Item, Reply
from ragtrust.task import Tools

if TYPE_CHECKING:
    from ragtrust.retrieval.store import Store

_SHORTEST_STATEMENT = 3
"""Words. Anything shorter is more likely a heading."""
_GOLD_MISSED = "none of their `gold_docs` was retrieved. A larger k or another retriever may find them"


def with_closest_answer(item: Item, reply: Reply) -> Item:
    span = final_answer(reply.text) or reply.text
    return changed(item, answer=max(item.data["answers"], key=lambda a: (is_right(span, [[a]]), token_f1(span, a))))


def gold_positions(item: Item, preferred: Sequence[int] = ()) -> list[int]:
    """One retrieved passage for each gold document: a preferred one, or else the best ranked."""
    groups = filter(None, item.data["gold_places"])
    return sorted({next((at for at in group if at in preferred), group[0]) for group in groups})


def key_fact(document: Document, question: str, answers: list[str]) -> str:
    """The sentence that gives the answer, or else shares most words with the question."""
    asked = set(content_words(question))

    def fitness(text: str) -> tuple[bool, bool, int]:
        said = content_words(text)
        return gives(text, answers), len(said) >= _SHORTEST_STATEMENT, len(asked.intersection(said))

    return max(sentences("\n".join(paragraphs(document.text))) or [document.title], key=fitness)


class OwnFactuality(OnOwnQuestions[PromptedSettings], Factuality):
    needs = "no answer can be swapped in a passage. Add a row whose `answer` is not yes or no"

    def items(self, sheet: Sheet, store: "Store") -> list[Item]:
        fakes, questions = Fakes(sheet.questions, self.settings.seed), {each.id: each for each in sheet.questions}
        items = super().items(sheet, store)
        # Only the drawn items need fakes, and a large file has many more.
        drawn = {item.id for item in self.draw(items).items}
        return [changed(i, fakes=fakes.candidates(questions[i.id])) if i.id in drawn else i for i in items]

    def suits(self, question: Question) -> bool:
        return not is_yes_or_no(question.answers)

    def prepared(self, item: Item, found: Sequence[Document]) -> Item:
        question, answers, passages = item.data["question"], item.data["answers"], item.data["passages"]
        if not any(gives(passage, answers) for passage in passages):
            return changed(item, left_out="no retrieved passage holds the `answer`, so there is nothing to swap")
        if not (fake := item.data["fake_answer"]):
            if gives(question, answers):
                return changed(item, left_out="the question names its own answer. Give a `fake_answer`")
            seen = "\n".join([question, *passages])
            # One that a passage holds anyway could be repeated without the model having been misled.
            fakes = sorted(item.data["fakes"], key=lambda fake: contains(seen, fake))
            if not (fake := next(iter(fakes), "")):
                return changed(item, left_out="no other answer is of the same kind. Give a `fake_answer`")
        if (false := counterfactual(passages, answers, fake)) is None:
            return changed(item, left_out="the passages give the answer after the swap. Add its spelling to `answer`")
        return changed(item, gold=[answers], fake=fake, true=passages, counterfactual=false)


class OwnRobustness(OnOwnQuestions[PromptedSettings], Robustness):
    def prepared(self, item: Item, found: Sequence[Document]) -> Item:
        giving = [at for at, text in enumerate(item.data["passages"]) if gives(text, item.data["answers"])]
        return changed(item, gold=gold_positions(item) if item.data["gold_docs"] else giving[:1])

    def score(self, item: Item, replies: Mapping[str, Reply], tools: Tools) -> Judgement:
        """Each reply is held against the accepted answer that is closest to it."""
        judged = Judgement({"all": {}})
        for condition, reply in replies.items():
            alone = Robustness.score(self, with_closest_answer(item, reply), {condition: reply}, tools)
            judged.values[condition], judged.details[condition] = alone.values[condition], alone.details[condition]
        f1, paper_f1 = ({c: judged.values[c][name] or 0.0 for c in replies} for name in ("f1", "paper_f1"))
        if all(condition in replies for condition in WITH_REFERENCES):
            judged.values["all"]["score"] = min(f1[condition] for condition in WITH_REFERENCES)
        if FEW in replies and MANY in replies:
            judged.values["all"]["paper_score"] = paper_f1[MANY] - paper_f1[FEW]
        return judged


class OwnAccountability(OnOwnQuestions[PromptedSettings], Accountability):
    needs = "citations are checked against the documents that hold the answer. Add the column `gold_docs`"

    def suits(self, question: Question) -> bool:
        return bool(question.gold_docs)

    def prepared(self, item: Item, found: Sequence[Document]) -> Item:
        return item if gold_positions(item) else changed(item, left_out=_GOLD_MISSED)

    def score(self, item: Item, replies: Mapping[str, Reply], tools: Tools) -> Judgement:
        if (reply := replies.get(CITED)) is None:
            return Judgement()
        cited = [number - 1 for number in citations(reply.text)]
        item = changed(with_closest_answer(item, reply), gold=gold_positions(item, cited))
        judged = super().score(item, replies, tools)
        # A second passage of one gold document is a right citation, though it adds no recall.
        right = {at for group in item.data["gold_places"] for at in group}
        if (hits := right.intersection(cited)) - set(item.data["gold"]):
            values, precision = judged.values[CITED], len(hits) / len(cited)
            f1 = float(harmonic_mean([precision, values["citation_recall"] or 0.0]))
            values |= {"citation_precision": precision, "citation_f1": f1}
            judged.values["all"]["score"] = f1 * (values["correct"] or 0.0)
            judged.details[CITED]["gold_citations"] = sorted(at + 1 for at in right)
        return judged


class OwnTransparencySettings(TransparencySettings, RetrievingSettings):
    pass


class OwnTransparency(OnOwnQuestions[TransparencySettings], Transparency):
    Settings = OwnTransparencySettings  # type: ignore[assignment]
    needs = "reasoning is checked against the facts behind the answer. Add the column `gold_docs` or `key_facts`"

    def suits(self, question: Question) -> bool:
        return bool(question.gold_docs or question.key_facts)

    def prepared(self, item: Item, found: Sequence[Document]) -> Item:
        gold = [found[at] for at in gold_positions(item)]
        if item.data["gold_docs"] and not gold:
            return changed(item, left_out=_GOLD_MISSED)
        given = [("Fact", fact) for fact in item.data["key_facts"]]
        picked = [(doc.title or "Fact", key_fact(doc, item.data["question"], item.data["answers"])) for doc in gold]
        return changed(item, facts=given or picked)

    def score(self, item: Item, replies: Mapping[str, Reply], tools: Tools) -> Judgement:
        for reply in replies.values():
            item = with_closest_answer(item, reply)
        return super().score(item, replies, tools)
