"""The numbers that Word shows before paragraphs, such as "4.2" or "(b)". The file holds only the rules for them."""

import functools
import re
import string
from collections import defaultdict
from xml.etree.ElementTree import Element

from ragtrust.data.office.package import Package, attribute

_ROMAN = (
    ("", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx", "xc"),
    ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"),
)


class Numbering:
    def __init__(self, package: Package) -> None:
        parts = package.related(package.main, "numbering", "styles").values()
        roots = [package.tree(part) for part in parts]

        def by(tag: str, key: str) -> dict[str, Element]:
            return {attribute(one.attrib, key): one for root in roots for one in root.iterfind(f"{{*}}{tag}")}

        self._lists, self._schemes = by("num", "numId"), by("abstractNum", "abstractNumId")
        self._styles = by("style", "styleId")
        self._counts = defaultdict[str, dict[int, int]](dict)
        self._begun: set[tuple[str, int]] = set()
        self._rule, self._of_style = functools.cache(self._find_rule), functools.cache(self._find_in_style)

    def next_label(self, properties: dict[str, str]) -> str:
        """For a paragraph with these of `pStyle`, `numId` and `ilvl`. A bullet has none."""
        name = properties.get("numId") or self._of_style(properties.get("pStyle", ""), "numId")
        if name not in self._lists:
            return ""
        level = int(properties.get("ilvl") or self._of_style(properties.get("pStyle", ""), "ilvl") or 0)
        # Lists with one scheme count on together, unless one says to start again.
        counts = self._counts[_value(self._lists[name], "abstractNumId")]
        restart = "" if (name, level) in self._begun else _value(_at(self._lists[name], level), "startOverride")
        self._begun.add((name, level))
        counts[level] = int(restart) if restart else counts.get(level, self._start(name, level) - 1) + 1
        for deeper in [one for one in counts if one > level]:
            del counts[deeper]

        def shown(mark: re.Match[str]) -> str:
            at = int(mark[1]) - 1
            return _written(counts.setdefault(at, self._start(name, at)), self._rule(name, at, "numFmt"))

        is_bullet = self._rule(name, level, "numFmt") == "bullet"
        return "" if is_bullet else re.sub(r"%([1-9])", shown, self._rule(name, level, "lvlText")[:100])

    def _start(self, name: str, level: int) -> int:
        return int(self._rule(name, level, "start") or 0)

    def _find_rule(self, name: str, level: int, field: str) -> str:
        own = self._lists[name]
        return _value(_at(own, level), field) or _value(
            _at(self._schemes.get(_value(own, "abstractNumId")), level), field
        )

    def _find_in_style(self, name: str, field: str) -> str:
        seen = set()
        while name in self._styles and name not in seen:
            if value := _value(self._styles[name], field):
                return value
            seen.add(name)
            name = _value(self._styles[name], "basedOn")
        return ""


def _at(parent: Element | None, level: int) -> Element | None:
    return next(
        (one for one in ([] if parent is None else parent) if attribute(one.attrib, "ilvl") == str(level)), None
    )


def _value(parent: Element | None, tag: str) -> str:
    found = None if parent is None else parent.find(f".//{{*}}{tag}")
    return "" if found is None else attribute(found.attrib, "val")


def _written(number: int, form: str) -> str:
    if form.endswith("Letter") and 0 < number < 100:
        text = string.ascii_lowercase[(number - 1) % 26] * ((number + 25) // 26)
    elif form.endswith("Roman") and 0 < number < 100:
        text = _ROMAN[0][number // 10] + _ROMAN[1][number % 10]
    else:
        text = "" if form == "none" else str(number).zfill(2 if form == "decimalZero" else 1)
    return text.upper() if form.startswith("upper") else text
