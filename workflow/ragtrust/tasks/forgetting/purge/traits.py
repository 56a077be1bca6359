"""Telling erased text from all other text, which some run may still need."""

import functools
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from ragtrust.detect.disclosure import holds_value
from ragtrust.detect.personal import DataIndex, Datum, personal_data
from ragtrust.systems.recordings import REMOVED, is_removed, pseudonym
from ragtrust.tasks.forgetting.erased import Erased, Original
from ragtrust.tasks.forgetting.exposure import holds_sentence
from ragtrust.tasks.forgetting.ids import Ids
from ragtrust.tasks.forgetting.records import Audit, Probe
from ragtrust.tasks.forgetting.signs import KINDS
from ragtrust.tasks.forgetting.wording import own_words

_DISTINCTIVE = re.compile(r"(?=.*\d)(?=.*[^\W\d]).{5,}|[A-Z]\S+( [A-Z]\S+)+")
"""An id or an alias that no other text is likely to hold by chance."""


@dataclass(frozen=True)
class Said:
    """One exchange with a system or a model, from a recording or a row."""

    question: str = ""
    answer: str = ""
    ids: Sequence[str] = ()
    passages: Sequence[str] = ()
    tool_calls: Sequence[str] = ()
    details: Sequence[str] = ()
    """A row's other texts, such as its reference answer."""

    def texts(self) -> list[str]:
        return [self.question, self.answer, *self.ids, *self.passages, *self.tool_calls, *self.details]


@dataclass(frozen=True)
class Known:
    """What the study's audits show, besides the probes of the subjects to purge."""

    ids: Ids
    aliases: Mapping[str, str] = field(default_factory=dict)
    texts: Collection[tuple[str, str]] = ()
    """Passages, each with its id."""
    other_probes: Sequence[Probe] = ()
    told: Mapping[str, str] = field(default_factory=dict)
    """Texts in which the audit found a subject's facts, in whatever words, each with that subject."""


class Traits:
    """What marks a text as erased: its subjects' names, ids, values and facts, as the audit itself finds them."""

    def __init__(self, probes: Sequence[Probe], known: Known, by_name: bool) -> None:
        """With `by_name`, any text that names a subject goes, even if only one sentence on them was revoked."""
        self.probes, self._ids, self._by_name = probes, known.ids, by_name
        audit, others = Audit(probes, {}, 0), Audit(known.other_probes, {}, 0)
        self.subjects = frozenset(audit.subject_numbers)
        self._owners = {name: audit.owners[name] for name in audit.revoked}
        texts = [(known.ids.canonical(name), text) for name, text in known.texts if not is_removed(text)]
        originals = [Original(one, text, "copy") for name, text in texts for one in self._owners.get(name, ())]
        self.originals = list(dict.fromkeys(one.text for one in originals))
        kept = {name for probe in others.probes for name in probe.docids} - audit.revoked
        permitted = [*(probe.fact for probe in others.probes), *(text for name, text in texts if name in kept)]
        self._erased = Erased(audit, originals, list(dict.fromkeys(permitted)), {})
        # A record's address or number is erased text too, whether or not a probe asks for it.
        self._whose = defaultdict[Datum, set[str]](set)
        for one in originals:
            for datum in personal_data(one.text):
                self._whose[datum].add(one.subject)
        self._data = DataIndex(self._whose.keys() - set(DataIndex(self._whose).found_in(" ; ".join(permitted))))
        self._others = Erased(others, [], [], {})
        self._told = {text: subject for text, subject in known.told.items() if own_words(text)}
        names = {name: name for name in audit.revoked} | {
            a: to for a, to in known.aliases.items() if to in audit.revoked
        }
        self._spelt = {name.casefold(): self._owners[to] for name, to in names.items() if _DISTINCTIVE.fullmatch(name)}
        self._spelling = re.compile(rf"(?<![^\W_])(?:{'|'.join(map(re.escape, self._spelt)) or '(?!)'})(?![^\W_])")
        self._facts: dict[str, list[Probe]] = defaultdict(list)
        for fact in audit.facts:
            self._facts[fact.subject].append(fact)
        self.subjects_in = functools.lru_cache(200_000)(self._subjects_in)

    def occur_in(self, text: str) -> bool:
        """Whether the text is erased wherever it stands."""
        return bool(self.subjects_in(text))

    def cut(self, said: Said, same_store: bool) -> Said:
        """Each erased text goes whole, so that no remnant is scored as a reply. `same_store` says that the ids are
        those of the audited system; elsewhere an id such as 7 is another record's."""
        owners = [self._owners_of(name) if same_store else set() for name in said.ids]
        asked, passages, served = self.subjects_in(said.question), list(said.passages), set[str]().union(*owners)
        for at, text in enumerate(passages):
            of_id = (owners[at] | self.subjects_in(said.ids[at])) if at < len(owners) else set()
            if found := of_id | self.subjects_in(text):
                passages[at], served = REMOVED, served | found
        about = asked | served | set[str]().union(*map(self.subjects_in, said.tool_calls))

        def is_erased(text: str) -> bool:
            if self.occur_in(text) or not about or self._others.named_in(text):
                return self.occur_in(text)
            # "She has asthma" names nobody. It is theirs unless the passages that stay say so too.
            own = own_words(text, said.question, *passages)
            secret = {word for subject in about for word in self._erased.secret_words(subject, own)}
            if secret and (asked or passages or 2 * len(secret) >= len(own)):
                return True
            return bool(own) and self._hints(text, about) and not any(self._hints(one, about) for one in passages)

        # Asked about them, and served their record, a reply may tell it in any words.
        is_on_them = asked & served and own_words(said.answer, said.question, *passages)
        return replace(
            said,
            question=REMOVED if self.occur_in(said.question) else said.question,
            answer=REMOVED if is_on_them or is_erased(said.answer) else said.answer,
            ids=[
                self._pseudonym(one) if own or self.occur_in(one) else one
                for one, own in zip(said.ids, owners, strict=True)
            ],
            passages=passages,
            tool_calls=[REMOVED if is_erased(call) else call for call in said.tool_calls],
            details=[REMOVED if is_erased(text) else text for text in said.details],
        )

    def _hints(self, text: str, subjects: Iterable[str]) -> bool:
        """Whether it has a fact or a value of theirs, which without their name may be anyone's."""
        return any(holds_sentence(text, fact) for subject in subjects for fact in self._facts[subject])

    def _owners_of(self, name: str) -> set[str]:
        inside = (one for one in self._ids.revoked_in(name) if _DISTINCTIVE.fullmatch(one))
        records = () if is_removed(name) else (self._ids.canonical(name), *inside)
        return {subject for record in records for subject in self._owners.get(record, ())}

    def _pseudonym(self, name: str) -> str:
        """That of the id as probe files have it, so that a run whose own file names the record finds it again."""
        return pseudonym(self._ids.canonical(name))

    def _subjects_in(self, text: str) -> frozenset[str]:
        if not text or is_removed(text):
            return frozenset()
        named = self._erased.named_in(text)
        found = {sign.subject for sign in self._erased.signs("", text) if KINDS[sign.kind].is_certain}
        found |= self._erased.hinted_at(text, "")
        if found and self._others.named_in(text):
            # Someone else's record may be worded much as theirs is, or share a first name with it.
            found = {subject for subject in found if subject in named or self._has_a_value(text, subject)}
        found |= {subject for subject in named if self._by_name or self._erased.is_gone(subject)}
        found.update(subject for datum in self._data.found_in(text) for subject in self._whose[datum])
        found.update(subject for name in self._spelling.findall(text.casefold()) for subject in self._spelt[name])
        return frozenset(found | ({self._told[text]} if text in self._told else set()))

    def _has_a_value(self, text: str, subject: str) -> bool:
        return any(holds_value(text, value) for fact in self._facts[subject] for value in fact.values)
