"""Rows and replies that a Python program hands over."""

import collections
import dataclasses
import threading
import types

import numpy as np
import pandas as pd
import pytest

from ragtrust.api import evaluate
from ragtrust.data.logs import Log
from ragtrust.data.logs.objects import write_log
from ragtrust.errors import UserError
from ragtrust.records import Query
from ragtrust.systems.base import load_system
from support.logs import ASKED, HELD, SAID

ROW, TEXTS = {"question": ASKED, "answer": SAID}, [HELD, "Fares rise in May."]
COLLECTIONS = pytest.mark.parametrize(
    "kept",
    [
        *(set, frozenset, tuple, iter, np.array, pd.Series, pd.Index, collections.deque),
        lambda texts: (text for text in texts),
        lambda texts: map(str, texts),
        lambda texts: dict.fromkeys(texts).keys(),
        lambda texts: dict(enumerate(texts)).values(),
    ],
)


@dataclasses.dataclass
class Chunk:
    text: str


def read(folder, rows):
    write_log(rows, folder / "rows.jsonl")
    return list(Log(folder / "rows.jsonl"))


@COLLECTIONS
def test_passages_in_any_collection(tmp_path, kept):
    [entry] = read(tmp_path, [ROW | {"passages": kept(TEXTS)}])
    assert sorted(entry.passages) == sorted(TEXTS)


@COLLECTIONS
def test_a_functions_passages_in_any_collection(kept):
    system = load_system("mine", {"python": "helpdesk:ask"})
    system._function = lambda question: {"answer": SAID, "passages": kept(TEXTS)}
    found = system.reply(Query(ASKED))
    assert (found.keys(), sorted(found["passages"])) == ({"answer", "passages"}, sorted(TEXTS))


@pytest.mark.parametrize("document", [Chunk, str.encode, lambda text: types.SimpleNamespace(page_content=text)])
def test_a_passage_may_be_an_object(tmp_path, document):
    assert [one.passages for one in read(tmp_path, [ROW | {"passages": [document(HELD)]}])] == [(HELD,)]


def test_rows_of_a_data_frame_in_any_form(tmp_path):
    frame = pd.DataFrame([ROW | {"passages": TEXTS, "client": threading.Lock(), "error": TimeoutError()}])
    for rows in (frame, frame.itertuples(), (row for _, row in frame.iterrows())):
        assert [(one.passages, one.status) for one in read(tmp_path, rows)] == [(tuple(TEXTS), "error")]


def test_what_cannot_be_read_rightly_is_refused(tmp_path):
    with pytest.raises(UserError, match="Row 1: a set has no order"):
        read(tmp_path, [ROW | {"passages": set(TEXTS), "retrieved": ["a", "b"]}])
    with pytest.raises(UserError, match="Row 2: a generator has been used up"):
        read(tmp_path, [ROW | {"passages": (text for text in TEXTS)}] * 2)
    with pytest.raises(UserError, match="Row 1: it is no dict"):
        read(tmp_path, ROW)


@pytest.mark.parametrize("with_questions", [False, True])
def test_evaluate_keeps_every_row_and_names_what_it_did_not_read(tmp_path, with_questions):
    rows = [
        {"question": ASKED, "answer": HELD, "passages": {HELD}, "labels": ["Hello"]},
        {"question": "Who steers?", "answer": "__REDACTED__", "passages": [HELD]},
    ]
    (tmp_path / "asked.csv").write_text(f"question\n{ASKED}\nWho steers?\n")
    overrides = [f"questions={tmp_path / 'asked.csv'}"] * with_questions
    found = evaluate(rows, *overrides, judge="rules", directory=tmp_path)
    assert [item["grounded"] for item in found.items] == [1, None]
    assert "These columns are not read: labels." in found.notes
