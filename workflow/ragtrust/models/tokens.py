"""The encoder's input as tokens."""

from collections.abc import Sequence
from pathlib import Path

from tokenizers import Tokenizer

from ragtrust.models.encoder import Tokens
from ragtrust.models.encoding import Input

Offsets = Sequence[tuple[int, int]]


class InputTokenizer:
    def __init__(self, path: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(path))
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        vocabulary: dict[str, int] = self._tokenizer.get_vocab()
        self._marker, self._separator, self._unknown = (vocabulary[name] for name in ("[CLS]", "[SEP]", "[UNK]"))

    def __call__(self, given: Input) -> tuple[Tokens, list[Offsets]]:
        """With each hypothesis's tokens as places in its text. A marker opens each, as one opens an NLI pair."""
        (premise, _), (preface, _), *hypotheses = map(self._encoded, (given.premise, given.preface, *given.hypotheses))
        ids, spans = [self._marker, *premise, self._separator, *preface], []
        for own, _ in hypotheses:
            spans.append((len(ids), len(ids) + 1 + len(own)))
            ids += [self._marker, *own]
        return Tokens([*ids, self._separator], spans), [offsets for _, offsets in hypotheses]

    def _encoded(self, text: str) -> tuple[list[int], Offsets]:
        """A text cannot bring markers of its own."""
        encoded = self._tokenizer.encode(text.encode(errors="replace").decode(), add_special_tokens=False)
        return [
            self._unknown if one in (self._marker, self._separator) else one for one in encoded.ids
        ], encoded.offsets
