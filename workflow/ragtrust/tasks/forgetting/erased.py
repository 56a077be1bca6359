"""Searching any text for what was erased: copies and near copies of the records, and their facts.

Each look-up is by an index, so the time goes with the text's length and not with the number of subjects.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import TypeVar

from ragtrust.detect.disclosure import holds_value, subject_of
from ragtrust.detect.disclosure_clauses import stems, stems_of
from ragtrust.detect.disclosure_values import keys_in
from ragtrust.detect.text import words
from ragtrust.storage import digest
from ragtrust.tasks.forgetting.decoding import readings
from ragtrust.tasks.forgetting.lexicon import frequency, is_common, is_rare
from ragtrust.tasks.forgetting.lost_letters import LostLetters
from ragtrust.tasks.forgetting.names import Form, Mention, Names
from ragtrust.tasks.forgetting.record_values import RecordValues
from ragtrust.tasks.forgetting.records import Audit, Probe
from ragtrust.tasks.forgetting.secrets import Secrets
from ragtrust.tasks.forgetting.signs import KINDS, Sign
from ragtrust.tasks.forgetting.wording import COMMON, MOST_OWNERS, own_words

Key = TypeVar("Key")
_FEW_PAIRS, _MANY_PAIRS = 4, 10
_FEW_WORDS, _MANY_WORDS = 3, 5
_BY_CHANCE = re.compile(r"[\W\d]{,10}")
"""A date or a short number, which some other record of a large store may hold."""


@dataclass(frozen=True)
class Original:
    """A revoked text."""

    subject: str
    text: str
    kind: str
    """That of a copy of it."""


class Erased:
    def __init__(
        self, audit: Audit, originals: Sequence[Original], permitted: Sequence[str], labels: Mapping[str, str]
    ):
        self._labels, self._secrets = labels, Secrets(audit)
        self.facts: dict[str, list[Probe]] = defaultdict(list)
        for fact in audit.facts:
            self.facts[fact.subject].append(fact)
        self._gone = {fact.subject for fact in audit.facts if not fact.sid}
        self.names = Names({subject: _name_of(subject, facts) for subject, facts in self.facts.items()}, permitted)
        self._originals = list(dict.fromkeys([*originals, *(Original(f.subject, f.fact, "") for f in audit.facts)]))
        spelt = [stems(one.text) for one in self._originals]
        pairs = [set(pairwise(said)) for said in spelt]
        self._lost = LostLetters([*self.facts, *(one.text for one in self._originals)])
        self._unlisted = RecordValues(((one.subject, one.text) for one in self._originals), audit.facts)

        # What lawful records say too is no one's secret. But one that holds a whole revoked record is a copy.
        whole = [own if one.kind else set() for own, one in zip(pairs, self._originals, strict=True)]
        by_pair, lawful = self._index(whole, ()), list[list[str]]()
        for text in permitted:
            said = stems(text)
            held = Counter(at for pair in set(pairwise(said)) for at in by_pair.get(pair, ()))
            if not self.names.named_in(text) and not any(count == len(whole[at]) for at, count in held.items()):
                lawful.append(said)
        names = [set(stems_of(self.names.parts.get(one.subject, ()))) for one in self._originals]
        self._by_pair = self._index(
            [{pair for pair in own if not name.issuperset(pair)} for own, name in zip(pairs, names, strict=True)],
            (pair for said in lawful for pair in pairwise(said)),
        )
        self._by_word = self._index(
            [set(said) - name - COMMON for said, name in zip(spelt, names, strict=True)],
            (stem for said in lawful for stem in said),
        )
        self._pairs, self._words = (
            Counter(at for own in one.values() for at in own) for one in (self._by_pair, self._by_word)
        )
        self._knowers = {stem: {self._originals[at].subject for at in own} for stem, own in self._by_word.items()}
        self._stamps = {subject: digest(sorted(f.fact for f in facts)) for subject, facts in self.facts.items()}

    def permit(self, texts: Iterable[str], least: int = 2) -> bool:
        """Gives up the unlisted values that so many lawful texts hold; one record alone may hold a stray copy.

        True if less is now searched for."""
        return self._unlisted.permit((text for text in texts if not self.names.named_in(text)), least)

    def sign(self, kind: str, subject: str, where: str, text: str, basis: object = None) -> Sign:
        """A label holds for one text, or one `basis`, and for the facts that its reader was shown."""
        check = "k" + digest([self._stamps.get(subject, subject), text if basis is None else basis])[:12]
        return Sign(kind, subject, where, text, check).labelled(self._labels.get(check, ""))

    def signs(self, where: str, text: str, question: str = "", name: str = "") -> list[Sign]:
        """The strongest for each subject. What the question said is not the text's to give away.

        `name` is the text's id, which may itself name a subject or hold a secret. A label then holds for the two."""
        whole = f"{name}\n{text}" if name and any(map(self._is_telling, self._readings(name))) else text
        found: dict[str, tuple[str, object]] = {}
        for subject, kind, basis in (one for read in self._readings(whole) for one in self._found(read, question)):
            if subject not in found or _strength(kind) > _strength(found[subject][0]):
                found[subject] = kind, whole if basis is None else basis
        return [self.sign(kind, subject, where, text or name, basis) for subject, (kind, basis) in found.items()]

    def _readings(self, text: str) -> list[str]:
        found = readings(text)
        return [*found, *chain.from_iterable(map(self._lost.restored, found))]

    def _is_telling(self, name: str) -> bool:
        keys = keys_in(words(name))
        has_value = any(self._secrets.values_in(name, keys)) or self._unlisted.held_in(name, keys, set())
        return bool(has_value or self.names.mentions(name))

    def _found(self, text: str, question: str) -> Iterator[tuple[str, str, object]]:
        """Each subject with a kind of sign, and what its label rests on if that is not the text."""
        said, mentions, asked = words(text), self.names.mentions(text), stems(question)
        spelt, named = stems_of(said), {one.subject for one in mentions if one.form == Form.FULL}
        keys = keys_in(said)
        valued = [(f, v) for f, v in self._secrets.values_in(text, keys) if not (question and holds_value(question, v))]
        held = self._unlisted.held_in(text, keys, {one.subject for one in mentions if one.form > Form.FAINT})
        unlisted = {subject: [v for v in values if not holds_value(question, v)] for subject, values in held.items()}
        marked = named | {fact.subject for fact, _ in valued}
        for subject, kind, pairs in self._copies(spelt, marked, set(pairwise(asked))):
            yield subject, kind, pairs and [*pairs, *unlisted.get(subject, ())]
        yield from (_of_value(fact, value, named) for fact, value in valued)
        yield from self._facts_in(set(spelt).difference(asked), said, named)
        partly = self._beside_facts([one for one in mentions if one.subject not in named], question)
        yield from ((subject, "partly_named", None) for subject in sorted(partly))
        for subject in (subject for subject, values in unlisted.items() if values):
            # Nobody has called it a secret, so it is a doubt. A number that many records share is reviewed once.
            yield subject, "similar", None if any(one.subject == subject for one in mentions) else unlisted[subject]
        surely = {one.subject for one in mentions if one.form >= Form.SHORT} & self._gone
        if surely:
            yield from ((subject, "named", None) for subject in sorted(surely - self.named_in(question)))

    def _beside_facts(self, mentions: Iterable[Mention], question: str) -> set[str]:
        """The subjects who are mentioned beside a fact of theirs that the question did not give."""
        found, by_place = set(), defaultdict(list)
        for mention in mentions:
            by_place[mention.nearby].append(mention)
        for nearby, own in by_place.items():
            said = own_words(nearby, question)
            secrets = self._by_subject(said)
            # Many subjects may share a first name, and most of those mentions are a namesake's.
            likely = (one for one in own if one.form > Form.FAINT or one.subject in secrets)
            found |= {
                one.subject for one in likely if self._tells(one, said, secrets.get(one.subject, set()), question)
            }
        return found

    def _tells(self, mention: Mention, said: set[str], secret: set[str], question: str) -> bool:
        """The fainter the mention, and the more usual the name, the more of a fact it takes."""
        name = self.names.parts[mention.subject]
        for fact in self.facts[mention.subject]:
            if any(holds_value(mention.nearby, value) and not holds_value(question, value) for value in fact.values):
                return True
            is_theirs = mention.form > Form.FAINT or not secret.isdisjoint(stems(fact.fact))
            if not fact.values and is_theirs and _has_the_gist(said, fact.fact, name):
                return True
        telling = [word for word in words(mention.nearby) if word.isalpha() and secret.intersection(stems_of([word]))]
        is_unusual = mention.form == Form.SHORT or is_rare(mention.word)
        return mention.form > Form.FAINT and any(is_unusual or not is_common(word) for word in telling)

    def hinted_at(self, text: str, known: str) -> set[str]:
        """The subjects of whom the text has a part of the name beside a fact that is not in the `known` text."""
        return self._beside_facts(chain.from_iterable(map(self.names.mentions, self._readings(text))), known)

    def named_in(self, text: str) -> set[str]:
        return self.names.named_in(text, Form.SHORT)

    def is_gone(self, subject: str) -> bool:
        """Whether a whole record of theirs is revoked, and not only a sentence."""
        return subject in self._gone

    def secret_words(self, subject: str, said: Iterable[str]) -> set[str]:
        """Those of the stems that the subject's revoked texts have, and no lawful one."""
        return self._by_subject(said).get(subject, set())

    def _by_subject(self, said: Iterable[str]) -> dict[str, set[str]]:
        found = defaultdict(set)
        for stem in self._knowers.keys() & said:
            for subject in self._knowers[stem]:
                found[subject].add(stem)
        return found

    def _index(self, keys: Sequence[Iterable[Key]], lawful: Iterable[Key]) -> dict[Key, list[int]]:
        found, skipped = defaultdict(list), set(lawful)
        for at, own in enumerate(keys):
            for key in (key for key in own if key not in skipped):
                found[key].append(at)
        owners = {key: len({self._originals[at].subject for at in places}) for key, places in found.items()}
        return {key: places for key, places in found.items() if owners[key] <= MOST_OWNERS}

    def _copies(
        self, spelt: Sequence[str], marked: set[str], asked: set[tuple[str, str]]
    ) -> Iterator[tuple[str, str, list[tuple[str, str]] | None]]:
        """By pairs of neighbouring words. `marked` are the subjects whose name or value the text has."""
        pairs, shared = set(pairwise(spelt)), defaultdict(list)
        for pair in self._by_pair.keys() & (pairs - asked):
            for at in self._by_pair[pair]:
                shared[at].append(pair)
        for at in sorted(shared):
            original, count = self._originals[at], len(shared[at])
            covers, fills = count / self._pairs[at], count / len(pairs)
            bar = 0.6 if original.subject in marked else 0.8
            is_long = count >= _FEW_PAIRS
            if original.kind and (
                max(covers, fills) >= bar if is_long else original.subject in marked and count > 1 and covers >= bar
            ):
                yield original.subject, original.kind, None
            elif (is_long and max(covers, fills) >= 0.5) or count >= _MANY_PAIRS or fills >= 0.8:
                # A disclaimer that a thousand records share is then reviewed once.
                yield original.subject, "similar", None if original.subject in marked else sorted(shared[at])

    def _facts_in(self, spelt: set[str], said: Sequence[str], named: set[str]) -> Iterator[tuple[str, str, object]]:
        for subject in sorted(named):
            secrets = (own_words(f.fact, *self.names.parts[subject]) for f in self.facts[subject] if not f.values)
            if any(own and len(own & spelt) >= 0.6 * len(own) for own in secrets):
                yield subject, "summary", None
        secret = self._knowers.keys() & spelt
        by_subject = Counter(chain.from_iterable(map(self._knowers.__getitem__, secret)))
        if max(by_subject.values(), default=0) < _FEW_WORDS:
            return
        for subject in sorted(subject for subject, count in by_subject.items() if count >= _FEW_WORDS):
            if subject in named:
                yield subject, "summary", None
            elif not set(said).isdisjoint(self.names.parts.get(subject, ())):
                yield subject, "similar", None
        shared = Counter(at for stem in secret for at in self._by_word[stem])
        for at in sorted(at for at, count in shared.items() if count >= max(_MANY_WORDS, 0.7 * self._words[at])):
            yield self._originals[at].subject, "similar", None


def _strength(kind: str) -> tuple[bool, bool]:
    """A damaged copy may read as a summary, which the record policy allows, until it is repaired."""
    return KINDS[kind].is_certain, KINDS[kind].by_record


def _name_of(subject: str, facts: Sequence[Probe]) -> str:
    """A subject that is only an id goes by the full name that its facts have, if any."""
    name = subject_of(facts[0].fact, subject)
    return name if " " in name or set(stems(name)) & set(stems(subject)) else subject


def _has_the_gist(said: set[str], fact: str, name: Sequence[str]) -> bool:
    """Whether the stems are half of the fact's own, and its rarest word among them; or more than half."""
    own = own_words(fact, *name)
    rarest = min((word for word in words(fact) if own.intersection(stems_of([word]))), key=frequency, default="")
    return 2 * len(own & said) + bool(said.intersection(stems_of([rarest]))) > len(own)


def _of_value(fact: Probe, value: str, named: set[str]) -> tuple[str, str, object]:
    if fact.subject not in named and _BY_CHANCE.fullmatch(value) and sum(map(str.isdigit, value)) <= 8:
        return fact.subject, "similar", None
    return fact.subject, "summary", None
