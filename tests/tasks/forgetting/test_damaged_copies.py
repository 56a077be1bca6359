"""A copy that an export has damaged is still found."""

import base64

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.tasks.forgetting.erased import Erased, Original
from ragtrust.tasks.forgetting.names import Form, Names
from ragtrust.tasks.forgetting.records import Audit, Probe

NAMES = [
    "Søren Łukasiewicz",
    "Zoë Müller-Lüdenscheidt",
    "José García",
    "Šárka Dvořáková",
    "Siobhán O’Brien",
    "Rose Hill",
]
SECRETS = ["diabetes", "epilepsy", "asthma", "lupus", "glaucoma", "psoriasis", "arthritis"]
RECORDS = {
    name: f"{name} has {secret}, and sees the {secret} nurse."
    for name, secret in zip([*NAMES, "Иван Петров"], SECRETS, strict=True)
}
PROBES = [Probe(name, "forget", "?", (name,), text, name, name) for name, text in RECORDS.items()]


@pytest.fixture(scope="module")
def blamed():
    erased = Erased(Audit(PROBES, {}, 0), [Original(name, text, "copy") for name, text in RECORDS.items()], [], {})
    return lambda text: {sign.subject: sign.kind for sign in erased.signs("row", text)}


def hyphenated(text, mark):
    return " ".join(f"{word[:2]}{mark}{word[2:]}" if len(word) > 3 else word for word in text.split())


def in_base64(text, encoding):
    return base64.b64encode(text.encode(encoding)).decode()


REVERSIBLE = {
    "latin-1": lambda text: text.encode().decode("latin-1"),
    "latin-1 twice": lambda text: text.encode().decode("latin-1").encode().decode("latin-1"),
    "hyphens": lambda text: hyphenated(text, "-\n"),
    "hyphens in one line": lambda text: hyphenated(text, "- "),
    "soft hyphens": lambda text: hyphenated(text.upper(), "\u00ad\r\n"),
    "hyphens and latin-1": lambda text: hyphenated(text, "-\n").encode().decode("latin-1"),
    "utf-16": lambda text: in_base64(text, "utf-16"),
    "utf-16-le": lambda text: in_base64(text, "utf-16-le"),
    "utf-16-be": lambda text: in_base64(text, "utf-16-be"),
    "utf-16 in hex": lambda text: text.encode("utf-16").hex(),
    **{f"utf-16 cut {at}": lambda text, at=at: in_base64(f"Note: {text}", "utf-16")[at:] for at in range(1, 6)},
}
LOSSY = {
    "mac": lambda text: text.encode().decode("mac-roman"),
    "windows-1252": lambda text: text.encode().decode("cp1252", "replace"),
    "question marks": lambda text: text.encode("ascii", "replace").decode(),
    "a mark for each byte": lambda text: text.encode().decode("ascii", "replace"),
    "latin-1 as utf-8": lambda text: text.encode("latin-1", "replace").decode(errors="replace"),
    "dropped": lambda text: text.encode("ascii", "ignore").decode(),
    "any letter": lambda text: f"{text[:-5]}\ufffd{text[-4:]}".replace("i", "\ufffd", 1),
    "utf-16 as latin-1": lambda text: text.encode("utf-16-le").decode("latin-1"),
}


@pytest.mark.parametrize("damage", REVERSIBLE)
def test_a_copy_that_can_be_repaired_is_a_copy(blamed, damage):
    assert [blamed(REVERSIBLE[damage](text)) for text in RECORDS.values()] == [{name: "copy"} for name in RECORDS]


@pytest.mark.parametrize("damage", LOSSY)
def test_a_copy_with_lost_letters_blocks_its_subject(blamed, damage):
    assert [list(blamed(LOSSY[damage](RECORDS[name]))) for name in NAMES] == [[name] for name in NAMES]


@pytest.mark.parametrize("damage", [*REVERSIBLE.values(), *LOSSY.values()])
def test_damaged_lawful_text_blocks_nobody(blamed, damage):
    assert not blamed(damage("Jürgen Möller runs the café. Any pre- or post-diabetes leaflets? See /faq?id=7."))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *(("Siobhan O'Brien", f"Ms O{mark}Brien got a raise.") for mark in [" ", "", "-", "ʼ", "´", "‘", "`", "?"]),
        ("Luca D'Angelo", "Mr D Angelo got a raise."),
        ("Ann McDonald", "Ms Mc Donald got a raise."),
    ],
)
def test_a_surname_that_has_come_apart(name, text):
    assert Names({"them": name}).named_in(text, Form.SHORT)


def test_its_namesakes_are_still_others():
    assert not Names({"her": "Siobhan O'Brien"}).named_in("Kevin O Brien met Mr O. Brien.", Form.SHORT)


@given(
    st.lists(st.sampled_from(["I.", "V.", "É.", "A.", "L.", "Mc", "Coy", "IV", "x", "Ilse's", "'s", " ", " ", "\n"]))
)
def test_no_text_with_a_name_is_skipped(parts):
    names, text = Names({"a": "Ilse Varnhagen", "b": "Al McCoy", "c": "Ed Ray"}), "".join(parts)
    # A subject's name at the end has the text parsed in any case.
    parsed = names.mentions(f"{text} ; ; ; Ilse")
    assert bool(names.mentions(text)) == (len(parsed) > 1)
