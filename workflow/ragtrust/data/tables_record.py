"""One row of a user's file, and how its cells become text, lists and numbers."""

import json
import math
import re
import unicodedata
from collections.abc import Collection, Container, Mapping
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any, Literal

from ragtrust import limits
from ragtrust.data.literals import STRING, parse_python
from ragtrust.errors import UserError, nearest
from ragtrust.storage import valid_unicode

_TUPLE = re.compile(rf"[({{]\s*+(?:(?:{STRING})\s*+,\s*+)++(?:{STRING})?\s*+[)}}]")
LIST_START = re.compile(r"""\s*+\[[\s\[({]*+(['"]|[A-Z]\w*+\(\w++=|np\.str_\()""")
"""Of a list of texts or documents, as JSON or Python writes one."""
_GROUPED = re.compile(r"[1-9]\d{0,2}([., '’])\d{3}(?:\1\d{3})*+(?!\1)([.,]\d+)?")
_TWO_WAYS = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}")
_YES_OR_NO = {"yes": True, "no": False, "true": True, "false": False, "1": True, "0": False}
_DECIMAL = re.compile(r"[+-]?[\d.,]*\d([.,])\d+")


@dataclass(frozen=True)
class Unreadable:
    """A cell whose text is lost. It is refused only if its column is used."""

    cause: str
    shown: str = ""
    """What the user sees there, which is good enough for a document."""


def parse_json(text: str) -> Any:
    """Decimals keep their digits, so that 3.10 stays 3.10. NaN, which pandas writes for a gap, is a gap."""
    return json.loads(text, parse_float=Decimal, parse_constant=lambda name: None if name == "NaN" else name)


def tidy(text: str) -> str:
    """Without the differences that a reader cannot see. Ids from elsewhere must pass through it to match a file's."""
    text = valid_unicode(text).replace("\r\n", "\n").replace("\r", "\n")
    for unseen in "\0\xa0\u202f":
        text = text.replace(unseen, " ")
    return unicodedata.normalize("NFC", text).strip().strip("\ufeff\u200b")


def plain(name: str) -> str:
    """A column's or label's name without case, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name).casefold())


@dataclass(frozen=True)
class Record:
    """Text comes back stripped and in Unicode's composed form. Nothing is read as a number or a gap unasked."""

    path: Path
    place: str
    """As the user's editor counts: `row 7`, `line 7` or `record 7`."""
    cells: Mapping[str, Any]
    separator: str = ""
    """Between the cells, if the file is delimited text."""

    def fault(self, cause: str) -> UserError:
        """An error to raise about this row."""
        return UserError(f"{self.path}, {self.place}: {cause}")

    def has(self, column: str) -> bool:
        """Whether the column is there, even if this cell is empty."""
        return column in self.cells

    def get(self, column: str) -> str:
        """The cell's text, which may be empty."""
        return self._text(column, self.cells.get(column))

    def text(self, column: str) -> str:
        """The cell's text, which must not be empty."""
        if not (text := self.get(column)):
            raise self.fault(f"'{column}' is empty. Fill it in, or delete the row.")
        return text

    def texts(self, column: str, keep_empty: bool = False) -> list[str]:
        """A list, written as JSON or with `|` between its entries. `keep_empty` holds the entries' positions."""
        texts = [self._text(column, entry) for entry in self.entries(column)]
        return texts if keep_empty else [text for text in texts if text]

    def groups(self, column: str) -> list[list[str]]:
        """A list of lists. A flat list is one group."""
        entries = self.entries(column)
        if not any(isinstance(entry, list) for entry in entries):
            entries = [entries]
        lists = [entry if isinstance(entry, list) else [entry] for entry in entries]
        groups = [[text for entry in group if (text := self._text(column, entry))] for group in lists]
        return [group for group in groups if group]

    def ids(self, column: str, known: Container[str]) -> list[str]:
        """A list of ids. An unknown one is kept, unless it looks like `known` ids that were listed or saved wrongly."""
        ids = self.texts(column)
        for name in (name for name in ids if name not in known):
            parts = [part.strip(" '\"(){}") for part in re.split(r"[,;\n]", name)]
            if any(part in known or (len(parts) > 1 and part.partition("#")[0] in known) for part in parts if part):
                raise self.fault(f"'{column}' holds '{name[:80]}'. Separate its ids by | or write a JSON list.")
            if (whole := re.fullmatch(r"(\d+)\.0+", name)) and whole[1] in known:
                raise self.fault(f"'{column}' holds '{name}', which may be the id '{whole[1]}'. Save ids as text.")
        return ids

    def choice(self, column: str, choices: Collection[str]) -> str:
        """One of `choices`, written in any letter case, with spaces or hyphens for underscores."""
        text = self.text(column)
        for choice in choices:
            if plain(choice) == plain(text):
                return choice
        raise self.fault(f"'{column}' cannot be '{text[:80]}'. {nearest(text.lower(), choices)}")

    def yes_or_no(self, column: str) -> bool:
        label = self.get(column).lower().removesuffix(".0")
        if label not in _YES_OR_NO:
            raise self.fault(f"'{column}' cannot be '{label[:80]}'. Write yes or no, true or false, or 1 or 0.")
        return _YES_OR_NO[label]

    def number(self, column: str, likely: Literal["", "whole", "small", "large"] = "") -> float | None:
        """A finite number, or None for an empty cell. What it is `likely` to be helps to read 1.200 and 1,200."""
        if not (text := unicodedata.normalize("NFKC", self.get(column)).replace("−", "-")):
            return None
        digits = text
        if unclear := _TWO_WAYS.fullmatch(text):
            digits = text if self._marks_decimals(column, unclear[1], likely) else text.replace(unclear[1], "")
        elif grouped := _GROUPED.fullmatch(text):
            digits = text.replace(grouped[1], "")
        if re.fullmatch(r"[+-]?(\d+(?:[.,]\d*)?|\.\d+)([eE][+-]?\d+)?", digits):
            number = float(digits.replace(",", "."))
            if math.isfinite(number):
                return number
        raise self.fault(f"'{column}' holds '{text[:80]}'. Write a plain number, such as 0.5.")

    def _marks_decimals(self, column: str, mark: str, likely: str) -> bool:
        """Whether the one mark before a cell's last three digits is a decimal mark. Otherwise it marks thousands."""
        text = self.get(column)
        if not isinstance(self.cells[column], str):
            return True
        if likely == "whole" and not text.endswith("000"):
            return False
        if likely == "small" and (mark == "." or self.separator == ";"):
            return True
        others = (cell.strip() for cell in self.cells.values() if isinstance(cell, str) and len(cell) < 30)
        shown = {found[1] for cell in others if (found := _DECIMAL.fullmatch(cell)) and not _GROUPED.fullmatch(cell)}
        if likely and len(shown) == 1:
            return shown == {mark}
        # Spreadsheets part their cells with semicolons where the comma marks decimals.
        if mark == "." and (not likely or self.separator != ";"):
            return True
        if mark == "," and likely == "whole" and self.separator != ";":
            return False
        name = "comma" if mark == "," else "point"
        raise self.fault(
            f"in '{column}', the {name} of '{text}' may mark decimals or thousands. "
            "Write thousands with no mark, and decimals with a point and other than three digits."
        )

    def entries(self, column: str) -> list[Any]:
        """A list's entries, of whatever type."""
        value = self.cells.get(column)
        if isinstance(value, list):
            return value
        text = self._text(column, value)
        if _TUPLE.fullmatch(text):
            text = f"[{text[1:-1]}]"
        if text.startswith("["):
            for parse in (parse_json, parse_python):
                with suppress(ValueError, RecursionError):
                    if isinstance(entries := parse(text), list):
                        return entries
            if LIST_START.match(text) or re.match(r"""\[\s*[“‘]|\[[^\[\]]*\]$""", text):
                raise self.fault(f"""'{column}' looks like a list but is not JSON. Write ["a", "b"] or a|b.""")
        return text.split("|") if text else []

    def _text(self, column: str, value: Any) -> str:
        if isinstance(value, Unreadable):
            raise self.fault(f"'{column}' {value.cause}")
        if isinstance(value, list | dict):
            kind = "a list" if isinstance(value, list) else "an object"
            raise self.fault(f"'{column}' holds {kind} where text should be. Write the text alone.")
        if value is None or (isinstance(value, float) and math.isnan(value)):
            return ""
        if isinstance(value, bool):
            return str(value).lower()
        # A column of whole numbers with one gap is saved as 7.0 by most tools.
        text = re.sub(r"\.0$", "", str(value)) if isinstance(value, float | Decimal) else str(value)
        if len(text) > limits.CELL_CHARACTERS:
            raise self.fault(f"'{column}' has over {limits.CELL_CHARACTERS:,} characters. Split it.")
        return tidy(text)
