"""A server that moves is noticed before its replies are paid for again."""

from contextlib import closing

import pytest

from ragtrust.config.schema import ModelFile
from ragtrust.errors import UserError
from ragtrust.models.client import Client
from ragtrust.records import Generate
from support.server import ScriptedServer


@pytest.fixture
def moved():
    with closing(ScriptedServer()) as running:
        yield running


def ask(journal, server, **fields):
    model = ModelFile(**{"name": "m", "backend": "openai", "model": "m", "base_url": server.url} | fields)
    return Client(model, journal).ask([Generate("Is ice cold?", 8)])


def test_a_move_is_refused_with_the_endpoint_id_that_keeps_the_replies(tmp_path, server, moved):
    before = ask(tmp_path, server)
    with pytest.raises(UserError, match=f"every one is due again.*`endpoint_id: {server.url}`"):
        ask(tmp_path, moved)
    assert ask(tmp_path, moved, endpoint_id=server.url) == before
    assert moved.requests == []


def test_a_new_endpoint_id_asks_anew_after_a_warning(tmp_path, server, moved, capsys):
    ask(tmp_path, server)
    ask(tmp_path, moved, endpoint_id="second")
    assert "due again" in capsys.readouterr().err
    assert len(moved.requests) == 1


@pytest.mark.parametrize("change", [{"name": "other"}, {"model": "other"}])
def test_another_model_on_another_server_is_no_move(tmp_path, server, moved, change):
    ask(tmp_path, server)
    ask(tmp_path, moved, **change)
    assert len(moved.requests) == 1
