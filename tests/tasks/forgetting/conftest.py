import pytest

from support.audits import by_words
from support.bench import use_nli
from support.staff_desk import Desk


@pytest.fixture
def scripted_nli(monkeypatch):
    use_nli(monkeypatch, by_words)


@pytest.fixture
def desk(study, monkeypatch, scripted_nli):
    return Desk(study, monkeypatch)
