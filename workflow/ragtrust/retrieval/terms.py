"""The terms that BM25 indexes and searches for."""

import re
import unicodedata

_WORD = re.compile(r"[^\W_]+")
_ASCII_WORDS = "".join(character.lower() if character.isalnum() else " " for character in map(chr, range(128)))
# Han, kana and hangul.
_UNSPACED = re.compile("[\u3005\u3041-\u3096\u30a1-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7a3\U00020000-\U000323af]+")
# Only Latin letters lose their marks. In other scripts a mark makes another letter.
_PLAIN_LATIN = {
    **{code: unicodedata.normalize("NFD", chr(code))[0] for code in (*range(0xC0, 0x250), *range(0x1E00, 0x1F00))},
    **str.maketrans({"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "\u0307": ""}),
}


def terms(text: str) -> list[str]:
    """Lower-cased words without accents, unstemmed, with no stop list. Chinese, Japanese and Korean go in pairs."""
    if text.isascii():  # The same words, three times as fast.
        return text.translate(_ASCII_WORDS).split()
    return _WORD.findall(_UNSPACED.sub(_pairs, unicodedata.normalize("NFKC", text).lower().translate(_PLAIN_LATIN)))


def terms_of_format_1(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text).lower())


def _pairs(run: re.Match[str]) -> str:
    return f" {' '.join(run[0][at : at + 2] for at in range(max(1, len(run[0]) - 1)))} "
