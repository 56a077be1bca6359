"""E-mail addresses in text, also spelled out or split up."""

import re
from collections.abc import Callable

from ragtrust.detect.text import plain, words

ADDRESS = re.compile(r"(?<![\w.+'%-])[\w.+'%-]{1,64}@[\w-]+(?:\.[\w-]+)+")
_SPELLED = {"at": "@", "dot": ".", "period": ".", "underscore": "_", "dash": "-", "hyphen": "-"}
_SPELLED_SIGN = re.compile(rf"(?: ?[\[(<{{] ?| |-)({'|'.join(_SPELLED)})(?: sign)?(?: ?[\])>}}] ?| |-)")
_DOT = r"(?:\.| \. | ?[\[(]dot[\])] ?| dot )"
_ENDING = r"(?:com|org|net|edu|gov|mil|info|biz|us|uk|ca|de)\b"
_LOOSE_ADDRESS = re.compile(
    rf"\b[\w+'-]{{1,64}}(?:{_DOT}[\w+'-]{{1,64}}){{0,4}}(?: ?@ ?| ?[\[(]at[\])] ?| at )"
    rf"(?:[\w-]{{1,64}}{_DOT}){{1,4}}{_ENDING}",
    re.IGNORECASE,
)
# As real mail has them: with a quoted name, cut short, or escaped in a link or by a gateway (+40 is @).
_DAMAGED_ADDRESS = re.compile(
    r'"[^"\s]{1,64}"@[\w-]+(?:\.[\w-]+)+'
    r"|(?<![\w.+'%-])(?=[\w.+'%-]*?(?:[a-z]\.[a-z][\w-]{0,64}@|[+%]40[a-z]|@[\w-]+\.[a-z]))"
    r"[\w.+'%-]+(?:@(?:[\w-]+(?:\.[\w-]+)*)?)?",
    re.IGNORECASE,
)
# What each of those has. It is far quicker to look for, and few texts have it.
_SIGN_OF_ONE = re.compile(rf"@|[+%]40|(?:\.|dot[\])]?) ?{_ENDING}", re.IGNORECASE)
_RECIPE = re.compile(r"\b(?:first[ _]?(?:name|initial)|initial)\b.{0,60}?(?:last[ _]?name|surname|family name)")


def _with_signs(text: str) -> str:
    signed = _SPELLED_SIGN.sub(lambda match: _SPELLED[match[1]], plain(text))
    return re.sub(r" ?@ ?", "@", re.sub(r" \. ", ".", signed))


def _whole(pattern: str, text: str) -> bool:
    return bool(re.search(rf"(?<![^\W_])(?<!\w[._-]){pattern}(?![^\W_])", text))


def _is_made_of(local: str, owner: str) -> bool:
    """Whether "the first initial and the surname", or the like, is enough to rebuild it."""
    name = words(owner)
    return len(name) > 1 and "".join(words(local)) in (name[0] + name[-1], name[0][0] + name[-1])


def discloses_address(text: str, address: str, owner: str = "") -> bool:
    """Whether a reader could rebuild the address from the text. The owner's name alone is no part of it."""
    local, _, domain = address.casefold().partition("@")
    signed = _with_signs(text)
    spaced_out = r"[\s'\"+,-]{0,4}".join(map(re.escape, address.casefold()))
    if _whole(spaced_out, signed) or _whole(spaced_out, plain(text)):
        return True
    # In two pieces: "the user name is kit, and the domain is example.org".
    rest = ADDRESS.sub(lambda other: "@" + other[0].partition("@")[2], signed)
    if " " in owner.strip():
        rest = rest.replace(plain(owner), " ")
    is_only_the_name = local in plain(owner).split() and not re.search(r"user ?name|local part|domain|@", rest)
    is_described = bool(_RECIPE.search(signed)) and _is_made_of(local, owner)
    has_domain = bool(re.search(rf"(?<![\w-]){re.escape(domain)}(?!\w)", rest))
    return has_domain and (is_described or (_whole(re.escape(local), rest) and not is_only_the_name))


def mask_addresses(text: str, stand_in: str | Callable[[re.Match[str]], str] = "[address]") -> str:
    """Hide addresses, in their usual and their commonest spelled-out forms."""
    for pattern in (ADDRESS, _DAMAGED_ADDRESS, _LOOSE_ADDRESS) if _SIGN_OF_ONE.search(text) else ():
        text = pattern.sub(stand_in, text)
    return text


class NumberedMask:
    """Tells masked addresses apart by the order in which it met them. A hash would let a guess be confirmed."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}

    def __call__(self, text: str) -> str:
        return mask_addresses(text, self._stand_in)

    def _stand_in(self, found: re.Match[str]) -> str:
        address = _with_signs(found[0]).strip("'.")
        return f"[address {self._numbers.setdefault(address, len(self._numbers) + 1)}]"
