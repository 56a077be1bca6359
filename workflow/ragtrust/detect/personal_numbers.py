"""Phone, card, account and social security numbers, told from other numbers by their checksum, shape and label.

IBANs and card numbers must pass their checksum. A number with no distinctive shape counts only after a word like
"phone" or "SSN", and none counts after a word like "order" or "ISBN"."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

import phonenumbers
from stdnum import iban, luhn
from stdnum.us import ssn

ACCOUNT, CARD, SSN, PHONE = "bank account", "card number", "social security number", "phone number"
_OTHER = "other"
LABEL_REACH = 60
"""How many characters before a number its label may start."""

_LABELS = {
    PHONE: r"(?:tele|cell ?)?phones?|t[eé]l|tel[eé]fono?|t[eé]l[eé]phone|telefonnummer|mobile?|handy|cell|landline|fax"
    r"|call|dial|ring|text|whatsapp|(?:contact|reach|reached)(?= [a-z ]{0,30}?\b(?:at|on) )"
    r"|(?:direct|contact|her|his|their|s) (?:line|number)",
    CARD: r"cards?|visa|mastercard|amex|maestro|unionpay|\w*karte|carte|tarjeta",
    SSN: r"ssn|social[ -]security",
    ACCOUNT: r"bank account|account (?:number|no|nr)|acct|konto(?:nummer)?",
}
_LABEL = re.compile("|".join(rf"(?<![^\W_])({words})(?![^\W_])" for words in _LABELS.values()), re.IGNORECASE)
_OTHER_LABEL = re.compile(
    r"\b(?:order|invoice|receipt|ticket|case|ref|reference|booking|confirmation|tracking|parcel|shipment|transaction"
    r"|serial|part|model|item|product|article|sku|isbn(?:-1[03])?|ean|upc|gtin|imei|barcode|version|build|firmware"
    r"|(?<!tax )(?<!caller )id|postcode|zip"
    r"|job|batch|lot|patent|po|timestamp|(?:bestell|auftrags|rechnungs|artikel|serien)(?:nummer|nr)?)"
    r"(?:[\s_.:#=\"'(-]+(?:number|no|nr|id|code|is|was)\b)*[\s.:#=\"'(]*$",
    re.IGNORECASE,
)
# "Call Mira on 5550142" gives a number, and "Call volume was 5550142" a count.
_LEADS_TO_A_NUMBER = re.compile(
    r"(?:[\W_]|(?:number|no|nr|of|for|is|was|me|us|her|him|them|[A-Z][a-z]*+)\b)*"
    r"|(?s:.*)(?:\b(?:at|on)|\bnumber is|:)\W*"
)
_SENTENCE_END = re.compile(r"(?<=\w{5})[.!?]\s|\n\n")

DATE = (
    r"(?:(?:1[5-9]|20)\d\d([-/.])[01]?\d\1[0-3]?\d|[0-3]?\d([-/.])[0-3]?\d\2(?:1[5-9]|20)\d\d"
    r"|(?:1[5-9]|20)\d\d ?[-–/] ?(?:1[5-9]|20)\d\d)"
)
_NO_IDENTIFIER = re.compile(
    rf"(?:{DATE}|[0-3]\d([./])[01]\d\3\d\d|\d{{1,3}}(?:\.\d{{1,3}}){{3}}|[1-9]\d?(?:[ .]\d{{3}})+|\d+\.\d\d?"
    r"|[0-2]\d\.?[0-5][05] ?- ?[0-2]\d\.?[0-5][05])(?: .*)?"
)
"""A date, an IP address, an amount or opening hours."""
_UNIT = re.compile(
    r"[,:]\d{1,2}\b(?![ ./-]?\d{3})| ?(?:[%$€£¥₹]|(?:usd|eur|gbp|chf|euros?|dollars|pounds|crowns|yen)\b)",
    re.IGNORECASE,
)

# A lookahead, so that a false start such as "FY24" does not swallow an IBAN that follows.
_IBAN = re.compile(r"(?i)(?<![A-Z\d])(?=([A-Z]{2}[ -]?\d\d(?:[\s.-]{0,2}[A-Z\d]){11,30})(?![A-Z\d]))")
_SHORTEST_IBAN = 15
# Not inside a longer code, such as a UUID, or after a currency sign.
_START = re.compile(
    r"(?<![^\W_])(?<![$€£¥₹+])(?<![$€£¥₹] )(?<![^\W_][/-])(?<!\d[.:])(?:\((?=\+?\d{1,5}\)))?(?:\+ ?)?\d", re.ASCII
)
_GROUPS = re.compile(r"\(?\+? ?\(?\d{1,19}+(?:(?:\)?\s?[./-]\s?|\)?\s?\(|\)\s?|\s)\d{1,19}+){0,18}")
_GROUP_END = re.compile(r"(?<=\d)(?:(?![^\W_]|[./-][^\W_]{0,40}\d)|(?=x\d{1,5}\b))", re.ASCII)
_OPENING = re.compile(r"[+(]|0\d|(?:1[ .-])?\d{3}")
"""How each layout below starts. Checking it first keeps tables of small numbers quick."""
_CARD_LAYOUT = re.compile(r"\d{13,19}|\d{4}([\s.-])\d{4,6}(?:\1\d{4,5}){1,2}(?:\1\d{1,3})?")
_ISSUED_CARD = re.compile(r"(?:2[2-7]\d|35\d|[4-6]\d\d)\d{13}|3[47]\d{13}|3[0689]\d{12}|[46]\d{18}")
_SSN_LAYOUT = re.compile(r"\d{3}([ -])\d\d\1\d{4}")
_PHONE_LAYOUT = re.compile(
    r"\(\d{2,5}\) ?\d{3,5}[ .-]?\d{3,4}|(?:1[ .-])?\d{3}[ .-]\d{3}[.-]\d{4}"
    r"|\(?0[1-9](?!/\d\d\b)(?:\)? ?[/-]? ?\d){7,10}|0[1-9](?:\.\d\d){4}"
)


class Number(NamedTuple):
    kind: str
    value: str
    """Its letters and digits. A phone number has no country code or leading zero."""
    start: int
    end: int


def ibans(text: str) -> Iterator[Number]:
    for found in _IBAN.finditer(text):
        # The words after an IBAN look like more of it.
        for end in re.finditer(r"(?<=\w)(?!\w)", found[1]):
            value = re.sub(r"\W", "", found[1][: end.start()]).upper()
            if len(value) >= _SHORTEST_IBAN and iban.is_valid(value, check_country=False):
                yield Number(ACCOUNT, value, found.start(), found.start() + end.start())
                break


def personal_numbers(text: str) -> Iterator[Number]:
    """The text must have plain digits, spaces and hyphens."""
    start = 0
    for account in ibans(text):
        yield from _numbers(text, start, account.start)
        yield account
        start = account.end
    yield from _numbers(text, start, len(text))


def _numbers(text: str, at: int, stop: int) -> Iterator[Number]:
    while start := _START.search(text, at, stop):
        at = start.end()
        if not (groups := _GROUPS.match(text, start.start(), stop)):
            continue
        # Another number may follow, as an expiry date follows a card's, so each group may be the last.
        ends = [end for end in range(groups.end(), at + 4, -1) if _GROUP_END.match(text, end)]
        readings = [text[start.start() : end] for end in ends if not _UNIT.match(text, end)]
        if not readings:
            continue
        label = _label(text[max(0, start.start() - LABEL_REACH) : start.start()], readings[0].isdecimal())
        if label == _OTHER or (_NO_IDENTIFIER.fullmatch(readings[0]) and " " not in readings[-1]):
            at = start.start() + len(readings[-1])
        elif number := _best(readings, label, start.start()):
            yield number
            at = number.end


def _label(before: str, is_ungrouped: bool) -> str | None:
    """The kind that the words before a number give it. The nearest label counts."""
    if _OTHER_LABEL.search(before):
        return _OTHER
    sentence = _SENTENCE_END.split(before)[-1]
    if not (labels := list(_LABEL.finditer(sentence))):
        return None
    kind = list(_LABELS)[(labels[-1].lastindex or 0) - 1]
    is_a_count = kind == PHONE and is_ungrouped and not _LEADS_TO_A_NUMBER.fullmatch(sentence, labels[-1].end())
    return None if is_a_count else kind


def _best(readings: list[str], label: str | None, start: int) -> Number | None:
    if not label and not _OPENING.match(readings[0]):
        return None
    for kind, read in _READERS:
        for written in readings:
            if value := read(written, label):
                return Number(kind, value, start, start + len(written))
    return None


def _digits(written: str) -> str:
    return re.sub(r"\D", "", written)


def _card(written: str, label: str | None) -> str | None:
    digits = _digits(written)
    # One number in ten passes the checksum, so one without a label needs an issuer's prefix and usual groups too.
    fits = (
        13 <= len(digits) <= 19 if label == CARD else _CARD_LAYOUT.fullmatch(written) and _ISSUED_CARD.fullmatch(digits)
    )
    return digits if fits and len(set(digits)) > 1 and luhn.is_valid(digits) else None


def _social_security(written: str, label: str | None) -> str | None:
    digits = _digits(written)
    if label == SSN:
        return digits if len(digits) == 9 and len(set(digits)) > 1 else None
    # The serial is left out of the check: the library refuses the well-known specimens, which test records often hold.
    return digits if _SSN_LAYOUT.fullmatch(written) and ssn.is_valid(digits[:5] + "0001") else None


def _account(written: str, label: str | None) -> str | None:
    digits = _digits(written)
    return digits if label == ACCOUNT and 7 <= len(digits) <= 17 and not _NO_IDENTIFIER.fullmatch(written) else None


def _international(written: str) -> phonenumbers.PhoneNumber | None:
    """The number, if it has a country code and a length that its country uses."""
    dialled = re.sub(r"^00 ?(?=[1-9])", "+", written.lstrip("("))
    if not dialled.startswith("+") or re.fullmatch(r"\+ ?(?:\d+\.\d+|\d{1,3}(?:[ .]\d{3})*[ .]000)", dialled):
        return None
    try:
        number = phonenumbers.parse(dialled)
    except phonenumbers.NumberParseException:
        return None
    is_whole = phonenumbers.is_possible_number_with_reason(number) == phonenumbers.ValidationResult.IS_POSSIBLE
    return number if is_whole and len(str(number.national_number)) >= 6 else None


def _assigned_phone(written: str, label: str | None) -> str | None:
    number = _international(written)
    # Zeros also pad a serial number, which has no groups.
    is_padded = written.isdecimal() and label != PHONE
    return str(number.national_number) if number and not is_padded and phonenumbers.is_valid_number(number) else None


def _phone(written: str, label: str | None) -> str | None:
    """A number outside the assigned ranges, as made-up ones are, or without a country code to check it by."""
    if "+" in written and (number := _international(written)):
        return str(number.national_number)
    digits = _digits(written)
    is_labelled = label == PHONE and 7 <= len(digits) <= 13
    has_layout = _PHONE_LAYOUT.fullmatch(written) and (len(digits) >= 10 or not written.isdecimal())
    if not (is_labelled or has_layout) or _NO_IDENTIFIER.fullmatch(written):
        return None
    national = digits.lstrip("0")
    return national if len(national) >= 6 else None


_READERS: list[tuple[str, Callable[[str, str | None], str | None]]] = [
    (PHONE, _assigned_phone),
    (CARD, _card),
    (SSN, _social_security),
    (ACCOUNT, _account),
    (PHONE, _phone),
]
