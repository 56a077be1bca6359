"""Which take a run is on, and the dates of replies that earlier releases stored."""

import json
from datetime import UTC, datetime

from ragtrust import storage
from ragtrust.records import Query
from ragtrust.systems.recordings import Recording, Recordings, Take, reply_key

REPLIES = [{"asked": "2030-01-01 09:00 UTC"}]


def test_an_attack_pairs_its_planted_state_with_its_own_control(tmp_path):
    for run, label in (("attacks", "1"), ("v2", "v2")):
        Recordings(tmp_path, run).settle("clean", Take(label, "same"), REPLIES)
    # Rescoring an earlier take does not make it the last one.
    Recordings(tmp_path, "attacks").settle("clean", Take("1", "same"), REPLIES)
    assert [Recordings(tmp_path, run).current("clean").take for run in ("attacks", "v2", "new")] == ["1", "v2", "v2"]


def test_a_named_run_of_an_earlier_release_finds_its_own_take(tmp_path):
    for take in (Take("v1", "same", "2030"), Take("v2", "same", "2031")):
        storage.write(tmp_path / "clean" / take.folder_name / "take.json", take)
        storage.write(tmp_path / "clean" / "current.json", take)
    assert Recordings(tmp_path, "v1").current("clean").take == "v1"


def test_replies_that_an_earlier_release_dated_anew_get_their_own_day_back(tmp_path):
    queries = [Query("First?"), Query("Second?")]
    for query, day in zip(queries, (1, 20), strict=True):
        begun = int(datetime(2026, 3, day, 8, tzinfo=UTC).timestamp()) * 10**9
        entry = {"format": 1, "key": reply_key(query), "value": {"answer": "No."}}
        (tmp_path / f"{begun:020d}-0a1b2c3d.jsonl").write_text(json.dumps(entry) + "\n")
    storage.write(tmp_path / "take.json", Take("1", "same", "2026-03-20 08:05 UTC"))
    dates = [reply["asked"] for reply in Recording(tmp_path).replies(queries)]
    assert dates == ["2026-03-01 08:00 UTC", "2026-03-20 08:05 UTC"]
