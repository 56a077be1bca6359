"""The values of revoked texts that no probe lists, such as a phone number whose probes were deleted."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator

from ragtrust.detect.disclosure_values import holds_value, keys_in, keys_of
from ragtrust.detect.text import words
from ragtrust.tasks.forgetting.export import values_in
from ragtrust.tasks.forgetting.prose import prose_of
from ragtrust.tasks.forgetting.records import Probe
from ragtrust.tasks.forgetting.secrets import TELLING, indexed, looked_up
from ragtrust.tasks.forgetting.wording import MOST_OWNERS


class RecordValues:
    def __init__(self, texts: Iterable[tuple[str, str]], facts: Iterable[Probe]) -> None:
        """`texts` are each with its subject."""
        listed = {(fact.subject, value) for fact in facts for value in fact.values}
        holders: dict[str, set[tuple[str, str]]] = defaultdict(set)
        self._in_a_body = set[str]()
        for subject, text in texts:
            for value in values_in(text):
                holders[value].add((subject, text))
                if (subject, value) not in listed and _is_in_the_body(value, text):
                    self._in_a_body.add(value)
        own = (value for value, held in holders.items() if not _is_of_a_template(held))
        self._values = sorted({(subject, value) for value in own for subject, _ in holders[value]} - listed)
        self._by_key = indexed(keys_of(value) for _, value in self._values)
        self._lawful = set[int]()

    def permit(self, texts: Iterable[str], least: int) -> bool:
        """What so many lawful texts hold is no secret, such as the firm's own number. True if there is any such.

        For a value of a header, such as the desk's address, one text is enough."""
        counts = Counter(at for text in texts for at in self._places(text, keys_in(words(text))))
        held = {at for at, count in counts.items() if count >= least or self._values[at][1] not in self._in_a_body}
        self._lawful |= held
        return bool(held)

    def held_in(self, text: str, keys: set[Hashable], mentioned: set[str]) -> dict[str, list[str]]:
        """By subject. A value that anyone may share counts only for those who are `mentioned`."""
        found = defaultdict(list)
        for subject, value in (self._values[at] for at in self._places(text, keys)):
            is_a_timestamp = value not in self._in_a_body and _is_a_date(value)
            if subject in mentioned or (TELLING.search(value) and not is_a_timestamp):
                found[subject].append(value)
        return dict(found)

    def _places(self, text: str, keys: set[Hashable]) -> Iterator[int]:
        places = looked_up(self._by_key, keys) if self._values else ()
        return (at for at in places if at not in self._lawful and holds_value(text, self._values[at][1]))


def _is_of_a_template(holders: set[tuple[str, str]]) -> bool:
    """One record may have many subjects, and one subject many records, so it takes many of both."""
    return all(len(set(column)) > MOST_OWNERS for column in zip(*holders, strict=True))


def _is_in_the_body(value: str, text: str) -> bool:
    """Not only in a header or a column of its own, which say as much of the firm as of the subject."""
    return any(value in line and line.strip() != value and prose_of(line).lines for line in text.splitlines())


def _is_a_date(value: str) -> bool:
    return any(isinstance(key, tuple) for key in keys_of(value))
