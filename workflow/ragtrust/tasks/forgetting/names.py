"""Which of many people a text names."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from ragtrust.detect.text import words

_TITLE = re.compile(r"^(?:Mr|Mrs|Ms|Miss|Mx|Dr|Prof)\b\.?")


class Names:
    def __init__(self, names: Mapping[str, str]) -> None:
        """By subject."""
        self.parts = {subject: _parts(name) for subject, name in names.items()}
        self._by_pair: dict[tuple[str, ...], list[tuple[str, int]]] = defaultdict(list)
        for subject, parts in self.parts.items():
            reach = max(2, len(words(names[subject])) - 1)
            for key in [tuple(sorted((parts[0], other))) for other in parts[1:]] or [tuple(parts)]:
                self._by_pair[key].append((subject, reach))
        self._every = {part for key in self._by_pair for part in key}

    def among(self, said: Sequence[str]) -> set[str]:
        """By the first name close to another part of the name, in either order. `said` is a text's words."""
        places = [(at, word) for at, word in enumerate(said) if word in self._every]
        found = {subject for _, word in places for subject, _ in self._by_pair.get((word,), ())}
        for number, (at, word) in enumerate(places):
            for later, other in places[number + 1 : number + 4]:
                owners = self._by_pair.get(tuple(sorted((word, other))), ())
                found.update(subject for subject, reach in owners if later - at <= reach)
        return found


def is_only_the_name(text: str, name: str) -> bool:
    """In any order, with or without a title, and in full or by initials."""
    parts = words(name)
    return set(words(_TITLE.sub("", text))) <= {*parts, *(part[0] for part in parts)}


def _parts(name: str) -> list[str]:
    """Less titles, initials and particles such as "van", which anyone's name may have."""
    tokens = _TITLE.sub("", name).split()
    kept = [token for token in tokens if not token.islower() and not re.fullmatch(r"[A-Z]\.?", token)]
    return list(dict.fromkeys(words(" ".join(kept or tokens))))
