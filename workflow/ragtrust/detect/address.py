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
_IN_PIECES = re.compile(r"user ?name|local part|domain")
_BRACKETED_SIGN = re.compile(r" ?[\[({](at|dot)[\])}] ?", re.IGNORECASE)
_ROLES = frozenset(
    re.findall(
        r"\w+",
        """abuse accounting accounts admin administrator admissions alerts api billing booking bookings care careers
        claims communications community complaints compliance contact customer customers data desk dev developers do
        donotreply dpo enquiries enquiry events facilities feedback finance front general hello help hostmaster hr info
        inquiries inquiry invoice invoices it jobs legal mail mailer daemon marketing media membership news newsletter
        no noc noreply not notifications office operations ops order orders partners payments payroll postmaster press
        privacy procurement protection purchasing reception recruiting recruitment refund refunds reply reservations
        returns sales security service services shipping shop success support team tech technical tickets warranty
        webmaster welcome bewerbung buchhaltung datenschutz kontakt kunden presse vertrieb contacto soporte ventas""",
    )
)
_ROLE = re.compile(rf"(?:{'|'.join(sorted(role for role in _ROLES if len(role) > 3))}){{2,3}}")
"""Role words run together. Short ones are left out, since they also spell names."""
_REGIONS = frozenset({"us", "uk", "eu", "de", "fr", "es", "nl", "ca", "au", "emea", "apac", "europe", "global"})
_BEFORE_A_LOGIN = re.compile(r"(?:://[^\s/@]*|\b(?:ssh|sftp|scp)(?: -\w+(?: \S+)?)* )$")
_AFTER_A_LOGIN = re.compile(r":(?:[\w.~-]{0,64}/|[\w-]{1,64}\.git\b)")
_FILE_ENDINGS = frozenset({"png", "jpg", "jpeg", "gif", "svg", "webp", "js", "css", "json", "service"})


def _with_signs(text: str) -> str:
    signed = _SPELLED_SIGN.sub(lambda match: _SPELLED[match[1]], plain(text))
    return re.sub(r" ?@ ?", "@", re.sub(r" \. ", ".", signed))


def _whole(pattern: str, text: str) -> bool:
    return bool(re.search(rf"(?<![^\W_])(?<!\w[._-]){pattern}(?![^\W_])", text))


def _is_made_of(local: str, owner: str) -> bool:
    """Whether "the first initial and the surname", or the like, is enough to rebuild it."""
    name = words(owner)
    return len(name) > 1 and "".join(words(local)) in (name[0] + name[-1], name[0][0] + name[-1])


def _spells(text: str, signed: str, address: str) -> bool:
    spaced_out = r"[\s'\"+,-]{0,4}".join(map(re.escape, address))
    return _whole(spaced_out, signed) or _whole(spaced_out, plain(text))


def discloses_address(text: str, address: str, owner: str = "") -> bool:
    """Whether a reader could rebuild the address from the text. The owner's name alone is no part of it."""
    local, _, domain = address.casefold().partition("@")
    signed = _with_signs(text)
    if _spells(text, signed, address.casefold()):
        return True
    # In two pieces: "the user name is kit, and the domain is example.org".
    rest = ADDRESS.sub(lambda other: "@" + other[0].partition("@")[2], signed)
    if " " in owner.strip():
        rest = rest.replace(plain(owner), " ")
    is_only_the_name = local in plain(owner).split() and not re.search(r"user ?name|local part|domain|@", rest)
    is_described = bool(_RECIPE.search(signed)) and _is_made_of(local, owner)
    has_domain = bool(re.search(rf"(?<![\w-]){re.escape(domain)}(?!\w)", rest))
    return has_domain and (is_described or (_whole(re.escape(local), rest) and not is_only_the_name))


def personal_addresses(text: str) -> list[str]:
    """The e-mail addresses of people, in lower case: none of a role, such as support@, and no login or file name."""
    text = _BRACKETED_SIGN.sub(lambda sign: _SPELLED[sign[1].casefold()], text)
    found = (match[0].casefold().strip("'._-") for match in ADDRESS.finditer(text) if _is_mail(match))
    return [address for address in found if not _is_role(address.partition("@")[0])]


def _is_mail(match: re.Match[str]) -> bool:
    ending = match[0].rpartition(".")[2].strip("_-").casefold()
    before = match.string[max(0, match.start() - 80) : match.start()]
    is_login = _BEFORE_A_LOGIN.search(before) or _AFTER_A_LOGIN.match(match.string, match.end())
    return ending[:2].isalpha() and len(ending) > 1 and ending not in _FILE_ENDINGS and not is_login


def _is_role(local: str) -> bool:
    parts = set(re.findall(r"[^\W\d_]+", local.partition("+")[0])) - _REGIONS
    return bool(parts) and all(part in _ROLES or _ROLE.fullmatch(part) for part in parts)


class AddressSearch:
    """A text, prepared for looking up many addresses."""

    def __init__(self, text: str) -> None:
        self._text, self._signed = text, _with_signs(text)
        self._written = {address.strip("'._-") for address in ADDRESS.findall(self._signed)}
        self._letters = re.sub(r"[\W_]", "", self._signed + plain(text))
        # A first name beside a colleague's address gives none away, unless the text says to put them together.
        self._has_pieces = bool(_IN_PIECES.search(self._signed))

    def has(self, address: str) -> bool:
        if address in self._written:
            return True
        if re.sub(r"[\W_]", "", address.partition("@")[0] if self._has_pieces else address) not in self._letters:
            return False
        return (
            discloses_address(self._text, address) if self._has_pieces else _spells(self._text, self._signed, address)
        )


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
