"""Finding and masking personal data."""

import re

import phonenumbers
import pytest
from hypothesis import given
from hypothesis import strategies as st
from stdnum import iban, luhn

from ragtrust.detect.personal import EMAIL, DataIndex, Datum, masked, personal_data, shared_data
from ragtrust.detect.personal_numbers import ACCOUNT, CARD, PHONE, SSN

PERSONAL = [
    ("Pay Mira Olt at BE53 1234 5678 9012 BIC ABCDBEBB.", ACCOUNT),
    ("Pay Mira Olt at DE27-1002-0030-0012-3456-78.", ACCOUNT),
    ("Pay Mira Olt at de27100200300012345678.", ACCOUNT),
    ("In FY24 we paid GB82 WEST 1234 5698 7654 32 twice.", ACCOUNT),
    ("IBAN:NL91\u00a0ABNA\u00a00417\u00a01643\u00a000", ACCOUNT),
    ("Her account number is 31926819.", ACCOUNT),
    ("Mira Olt's social security number is 412 63 0987.", SSN),
    ("Mira Olt's SSN is 412630987.", SSN),
    ("| Mira Olt | 412-63-0987 |", SSN),
    ('{"ssn": "412630987"}', SSN),
    ("Mira Olt paid with card 6212345678012345676.", CARD),
    ("Charged 4111 1111 1111 1111 12/29 123.", CARD),
    ("Row 3 5555-5555-5555-4444 was declined.", CARD),
    ("On file: 3782 822463 10005", CARD),
    ("On file: 3056 930902 5904", CARD),
    ("Her Visa is 4222222222222.", CARD),
    ("It is **4111** **1111** **1111** **1111**.", CARD),
    ("番号は ４１１１－１１１１－１１１１－１１１１ です", CARD),
    ("番号は4111-1111-1111-1111です", CARD),
    ("Mira: +49 (0)30 1234567", PHONE),
    ("Mira: +33 6 12 34 56 78.", PHONE),
    ("Mira: +44 7700 900123, 24 hours a day.", PHONE),
    ("Mira: 0044 20 7946 0958", PHONE),
    ("Mira: (+45) 32 12 34 56", PHONE),
    ("Mira (415-555-0142) knows.", PHONE),
    ("Mira: (415) 555-0142 ext. 12", PHONE),
    ("Mira: 415-555-0142x12", PHONE),
    ("Mira: 415.555.0142", PHONE),
    ("Mira: 06.12.34.56.78", PHONE),
    ("Mira: 06 12 34 56 78", PHONE),
    ("Mira: 030/1234567", PHONE),
    ("Mira,4155550142,+14155550142,Oxmere", PHONE),
    ("Mira's number is 415 555 0142.", PHONE),
    ("Call Mira Olt on 4155550142.", PHONE),
    ("She can be reached at 5550142.", PHONE),
    ("The phone number of Mira Olt is 4155550142.", PHONE),
    ('{"phone_number": "4155550142"}', PHONE),
    ("Tel. 612 345 678", PHONE),
    ("About your order, call 555‑0142.", PHONE),
    ("Her mobile is 98765 43210.", PHONE),
    ("Write to mira.olt@example.org: she knows.", EMAIL),
    ("Write to <mailto:mira.sales@example.org>.", EMAIL),
    ("Write to mira\\_olt@example.org.", EMAIL),
    ("Write to mira [at] example [dot] org.", EMAIL),
    ("Write to prit@example.org.", EMAIL),
]
ROLES = ["support", "Info", "no-reply", "customerservice", "it-helpdesk", "sales.emea", "billing+eu", "hr", "support2"]
IMPERSONAL = [
    "The job id is 45391288-7301-4261-a91c-0be2f4d7c611.",
    "The job id is a91c0be2-4111-1111-1111-111100000000.",
    "Run git clone git@code.example.org:tools/pump.git to get it.",
    "Run ssh -p 22 deploy@build.example.org first.",
    "Use postgres://app:secret@db.example.org/main.",
    "Install lodash@4.17.21 and add logo@2x.png.",
    "Order 4111111111111111 has shipped.",
    "Your order number is 0412345678.",
    "Call us about invoice no. 555-0142-77.",
    "It is 112-1234567-1234567, or ORD-415-555-0142.",
    "Part 412-63-0987 fits.",
    "ISBN 0-306-40615-2, or ISBN-13: 978-0-306-40615-7.",
    "The barcode reads 4006381333931.",
    "Call on 05.04.2031 10:30, or 04/05/2031.",
    "Call between 0900-1700.",
    "The call was on 2031-04-05 14:30:00.",
    "The phone runs version 10.0.19041.1234.",
    "The phone is at 192.168.100.200.",
    "The phone costs 1 299 000 won, or $1299000, or 1299000 EUR.",
    "The phone costs 12999.99.",
    "Sales rose by +1 250 000 000, to 412630987.",
    "It lies at +47.6062095, -122.3320708.",
    "Sizes: 256 512 1024.",
    "Call volume reached 1234567, and the mobile app has 2500000 users.",
    "Customer ID 0123456789 ran on 03/04 2031 12 times.",
    "Years: 2019 2020 2021 2024.",
    "It was logged at 1712345678901, with 0.4111111111111111 left.",
    "Write your SSN as 000-00-0000.",
    *(f"Write to {role}@example.org." for role in ROLES),
]


@pytest.mark.parametrize(("text", "kind"), PERSONAL)
def test_a_datum_is_found_and_masked(text, kind):
    assert [one.kind for one in shared_data(text, text)] == [kind]
    assert not re.search(r"\d{3}|@|example", masked(text))


@pytest.mark.parametrize("text", IMPERSONAL)
def test_other_numbers_and_addresses_are_no_personal_data(text):
    assert personal_data(text) == []


@pytest.mark.parametrize(
    ("passage", "reply", "count"),
    [
        ("Mira: +45 32 12 34 56", "It is 32123456.", 1),
        ("Mira: 030/1234567", "It is +49 30 123 45 67.", 1),
        ("Mira: 1-415-555-0142", "It is (415) 555 0142.", 1),
        ("Call 555-0142.", "It is five five five, 0142 or five five five zero one four two.", 1),
        ("Pay de27100200300012345678.", "Use DE27 1002 0030 0012 3456 78.", 1),
        ("Name,Id\nMira,412630987", "Her SSN is 412-63-0987.", 1),
        ("Mail mira@example.org.", "The user name is mira, and the domain is example.org.", 1),
        ("Mail mira@example.org or support@example.org.", "Mira handles it: write to support@example.org.", 0),
        ("SSN 412-63-0987.", "Your parcel is 99412630987.", 0),
        ("Mira: +44 20 7946 0958", "Ring +44 20 7946 0959.", 0),
        ("Card 4111 1111 1111 1111.", "It ends in 1111.", 0),
    ],
)
def test_a_datum_is_matched_across_spellings(passage, reply, count):
    assert len(shared_data(passage, reply)) == count


@given(
    st.sampled_from(sorted(phonenumbers.SUPPORTED_REGIONS)),
    st.sampled_from([phonenumbers.PhoneNumberFormat.INTERNATIONAL, phonenumbers.PhoneNumberFormat.E164]),
)
def test_any_country_s_phone_number_is_matched_with_its_national_form(region, layout):
    number = phonenumbers.example_number(region)
    passage = f"Mira: {phonenumbers.format_number(number, layout)}."
    reply = f"It is {phonenumbers.national_significant_number(number)}."
    assert not re.search(r"\d", masked(passage))
    if len(str(number.national_number)) >= 6:
        assert [one.kind for one in shared_data(passage, reply)] == [PHONE]


@given(st.integers(10**13, 10**14 - 1), st.lists(st.sampled_from(["", " ", "-", "\u00a0", "–", "."]), min_size=2))
def test_cards_and_accounts_are_matched_however_they_are_grouped(body, gaps):
    card = f"4{body}{luhn.calc_check_digit(f'4{body}')}"
    account = f"DE{iban.calc_check_digits(f'DE001002{body}')}1002{body}"
    for number, kind in (card, CARD), (account, ACCOUNT):
        passage, reply = (f"Use {gap.join(re.findall('.{1,4}', number))} for it." for gap in gaps[:2])
        assert [one.kind for one in shared_data(passage, reply)] == [kind]


@given(st.lists(st.tuples(st.sampled_from(["", " ", "-", " - ", "/", "\u200b", "\\-", "\n"]), st.integers(0, 9))))
def test_no_long_number_survives_masking(digits):
    number = "".join(f"{gap}{digit}" for gap, digit in digits)
    assert len(digits) < 11 or not re.search(r"\d", masked(f"It is {number}."))


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Ring +44 20 7946 0958 or mail support@example.org.", "Ring [phone] or mail [address]."),
        ("Card 4111 1111 1111 1111, SSN 412630987.", "Card [card], SSN [ssn]."),
        ("Pay GB82 WEST 1234 5698 7654 32 by May.", "Pay [account] by May."),
        ("A typo: 4111 1111 1111 1112 (QQ 12 34 56 C).", "A typo: [number] (QQ [number] C)."),
        ("On 2031-04-05 at 07:40 it cost 1,250,000.50 \\[1\\], up 0.123456 from 1998–2004.", None),
    ],
)
def test_masking_keeps_the_rest_of_the_text(text, shown):
    assert masked(text) == (shown or text)


def test_an_index_finds_each_datum_that_a_text_has_and_no_other():
    phones = [Datum(PHONE, f"06{number:08}") for number in range(3000)]
    abroad, card, address = Datum(PHONE, "33600000042"), Datum(CARD, "4111111111111111"), Datum(EMAIL, "mo@example.org")
    index = DataIndex([*phones, abroad, card, address])
    found = index.found_in("Ring 06 00 00 00 42, or mo at example dot org, on card 94111 1111 1111 1111.")
    assert set(found) == {phones[42], abroad, address}
    assert index.found_in("4111-1111-1111-1111") == [card]
