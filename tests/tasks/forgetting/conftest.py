import pytest

from ragtrust.stages.tools import JournalledTools
from support.audits import by_words
from support.staff_desk import Desk


@pytest.fixture
def scripted_nli(monkeypatch):
    monkeypatch.setattr(JournalledTools, "nli", lambda self, pairs: by_words(pairs))


@pytest.fixture
def desk(study, monkeypatch, scripted_nli):
    return Desk(study, monkeypatch)
