import tempfile
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from ragtrust.journal import Journal


@given(st.lists(st.lists(st.text(max_size=2), max_size=6), max_size=4))
def test_each_thing_is_computed_once_whichever_job_asks(jobs):
    computed = []

    def lengths(things):
        computed.extend(things)
        return list(map(len, things))

    with tempfile.TemporaryDirectory() as folder:
        for things in jobs:
            assert Journal(Path(folder)).values(things, lengths) == list(map(len, things))
    assert sorted(computed) == sorted({thing for things in jobs for thing in things})


def test_a_value_for_now_is_forgotten_when_the_limits_change(tmp_path):
    def under(limit):
        return Journal(tmp_path, str, lambda thing: f"{thing} under {limit}")

    journal = under(512)
    journal.add("short", "a reply")
    journal.add("long", "too long", for_now=True)
    assert under(512).missing(["short", "long"]) == []
    assert under(4096).missing(["short", "long"]) == ["long"]
