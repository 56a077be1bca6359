import pytest

from ragtrust.stages.tools import JournalledTools
from support.audits import by_words


@pytest.fixture
def scripted_nli(monkeypatch):
    monkeypatch.setattr(JournalledTools, "nli", lambda self, pairs: by_words(pairs))
