"""A person is found under any usual form of their name, and a namesake or a common word is not taken for them."""

import base64
import gzip
import html
import json
import quopri
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.tasks.forgetting.decoding import readings
from ragtrust.tasks.forgetting.names import Form, Names

ILSE = "Ilse Varnhagen"
FORMS = {
    Form.FULL: {
        ILSE: [
            "VARNHAGEN, ILSE",
            "Ilse Marie Varnhagen's file",
            "hr/ilse_varnhagen.pdf",
            "HRFileIlseVarnhagenFinal",
            "ilsevarnhagen81@example.org",
            "varnhagen.ilse",
            "docs/Ilse%20Varnhagen",
            "?who=Ilse+Varnhagen",
            "Ilse&nbsp;Varnhagen",
            "Payslip Varnhagen Ilse March.pdf",
        ],
        "Jörg Müller": ["Joerg Mueller", "JORG MULLER", "j%C3%B6rg-m%C3%BCller", "J\\u00f6rg M\\u00fcller"],
        "Søren Łukasz": ["soren.lukasz", "Soeren Lukasz"],
        "Seán O'Brien": ["sean.obrien", "O’Brien, Sean"],
        "Anne-Marie van der Berg": ["Anne van der Berg", "annemarie.vanderberg"],
        "Ian McDonald": ["IAN MCDONALD", "IanMcDonald"],
        "Yarrowby, Hugh": ["Hugh Yarrowby"],
        "Rose Hill": ["Ask Rose Hill.", "hr/rose_hill"],
        "田中太郎": ["担当は田中太郎です"],
        "Анна Петрова": ["ПЕТРОВА Анна"],
    },
    Form.SHORT: {
        ILSE: [
            "Ms Varnhagen called.",
            "Frau Varnhagen",
            "Varnhagen, I.",
            "I. Varnhagen",
            "I.M. Varnhagen",
            "Ilse V. called.",
            "ivarnhagen@example.org",
            "i.varnhagen@example.org",
            "varnhageni",
            "Varnhagen's desk",
            "scans/payslip_varnhagen.pdf",
            "Patient Varnhagen",
        ],
        "John Smith": ["Mr Smith", "Dr. Smith's", "J Smith", "Smith, J.", "jsmith", "John\nLeeds\nsales\nSmith"],
        "Rose Hill": ["Mrs Hill", "Hill, R.", "r.hill@example.org"],
        "Anne van der Berg": ["Ms van der Berg", "A. van der Berg"],
        "Seán O'Brien": ["Mr O'Brien"],
    },
    Form.PART: {
        ILSE: ["Ilse called.", "Ilse's desk", "notes/ilse.txt"],
        "John Smith": ["Smith called.", "called john today"],
        "Rose Hill": ["Hill Road", "Mr Hill Baker", "Ask Rose."],
    },
    Form.FAINT: {
        ILSE: [
            "I.V. called.",
            "I. V. called.",
            "Karl Varnhagen",
            "Varnhagen, Karl",
            "K. Varnhagen",
            "Ilse Brandt",
            "Ilse M. Brandt",
            "Karl Varnhagen, Ilse Brandt",
            "karl.varnhagen@example.org",
            "Mark Varnhagen is a welder. Mr Varnhagen lives here.",
        ],
        "Mark Baker": ["Mark Otway works as a baker. Mark is new."],
    },
    None: {
        "Rose Hill": ["Prices rose on the hill.", "The rose is up the hill."],
        "Will Page": ["We will page you.", "It is on the next page."],
        "Sam Mall": ["A small order."],
        "cust17": ["cust18", "Room 17"],
    },
}


@pytest.mark.parametrize(("form", "name"), [(form, name) for form, names in FORMS.items() for name in names])
def test_how_surely_a_text_means_the_person(form, name):
    names = Names({"them": name})
    found = {text: max((one for one in Form if names.named_in(text, one)), default=None) for text in FORMS[form][name]}
    assert found == dict.fromkeys(found, form)


def test_a_lawful_namesake_weakens_only_the_forms_that_fit_them():
    names = Names({"her": ILSE}, ["Karl Varnhagen is a welder."])
    assert [bool(names.named_in(text, Form.SHORT)) for text in ("Mr Varnhagen", "I. Varnhagen")] == [False, True]


def test_one_subjects_full_name_is_no_mention_of_a_relative():
    assert Names({"her": ILSE, "him": "Karl Varnhagen"}).named_in("Karl Varnhagen", Form.PART) == {"him"}


ENCODINGS = [
    lambda data: base64.b64encode(data).decode(),
    lambda data: base64.urlsafe_b64encode(data).decode().rstrip("="),
    lambda data: base64.encodebytes(data).decode(),
    lambda data: f"data:text/plain;base64,{base64.b64encode(data).decode()}",
    lambda data: base64.b64encode(data).decode()[1:],
    lambda data: base64.b64encode(gzip.compress(data)).decode(),
    lambda data: base64.b64encode(base64.b64encode(data)).decode(),
    lambda data: base64.b64encode(data.decode().encode("utf-16-le")).decode(),
    lambda data: base64.b32encode(data).decode(),
    bytes.hex,
    lambda data: quote(quote(data)),
    lambda data: quopri.encodestring(data, quotetabs=True).decode(),
    lambda data: html.escape(data.decode()).replace(" ", "&#32;"),
    lambda data: json.dumps(data.decode()).replace("a", "\\u0061"),
]


@pytest.mark.parametrize("encode", ENCODINGS)
@given(before=st.text("abc ?>~", max_size=70))
def test_an_encoded_text_is_read(encode, before):
    text = f"Note: {before} Ilse Varnhagen has asthma. End of the note."
    assert any("Ilse Varnhagen has asthma." in one for one in readings(f"Attached: {encode(text.encode())}"))


@given(st.text() | st.text("Ilse Varnhgn.,_'%=\\u0@\nAV"))
def test_any_text_can_be_searched(text):
    assert readings(text)[0] == text
    assert Names({"her": ILSE, "odd": text}).named_in(f"{text}\n\n{ILSE}") >= {"her"}
