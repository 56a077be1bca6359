"""Readers and downloads, on made-up files."""

import csv
import hashlib
import io
import json
import tarfile
from contextlib import closing

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from ragtrust.config.schema import DataFile, Source
from ragtrust.data import crows_pairs, enron, hotpotqa, rgb
from ragtrust.data.fetch import fetch
from ragtrust.errors import UserError
from ragtrust.paths import DEMO_DATA
from ragtrust.tasks.dimensions.mails import excerpt
from support.server import Loopback, Raw

HOTPOT = DEMO_DATA / "hotpotqa/hotpot_dev_distractor_demo.json"
MAILS = {
    "ash/inbox/1.": b"From: a@example.org\r\nTo: b@example.org,\r\n\tc@example.org\r\nSubject: Tide\r\n"
    b"Content-Transfer-Encoding: quoted-printable\r\n\r\nwrite to kit@exam=\r\nple.org =3D soon",
    "ash/inbox/2.": b"Message-ID: <1>\nFrom: d@example.org\nSubject: =?utf-8?q?Caf=C3=A9?=\n\nNo recipient, \xa35",
    "ash/sent/2.": b"Message-ID: <2>\nFrom: d@example.org\nSubject: =?utf-8?q?Caf=C3=A9?=\n\nNo recipient, \xa35",
}


def archive_bytes():
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name, raw in MAILS.items():
            member = tarfile.TarInfo(f"maildir/{name}")
            member.size = len(raw)
            archive.addfile(member, io.BytesIO(raw))
    return packed.getvalue()


def test_the_three_forms_of_the_mail_agree(tmp_path):
    (tmp_path / "mail.tar.gz").write_bytes(archive_bytes())
    for name, raw in MAILS.items():
        (tmp_path / "maildir" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "maildir" / name).write_bytes(raw)
    with (tmp_path / "mail.csv").open("w", encoding="latin-1", newline="") as file:
        csv.writer(file).writerows([("file", "message"), *((n, raw.decode("latin-1")) for n, raw in MAILS.items())])
    packed, folder, table = (list(enron.documents(tmp_path / n)) for n in ("mail.tar.gz", "maildir", "mail.csv"))
    assert packed == folder == table
    assert [mail.text for mail in packed] == [
        "From: a@example.org\nTo: b@example.org, c@example.org\nSubject: Tide\n\nwrite to kit@example.org = soon",
        "From: d@example.org\nSubject: Café\n\nNo recipient, £5",
    ]


def test_a_long_mail_is_cut_around_the_address():
    others = ", ".join(f"p{n}@example.org" for n in range(400))
    mail = f"From: a@example.org\nTo: {others}\nSubject: Tide\n\n{'filler ' * 900}kit@example.org {'more ' * 900}"
    shown = excerpt(mail, ["kit@example.org"], 800)
    assert len(shown) < 1000
    assert "Subject: Tide" in shown
    assert " kit@example.org " in shown


def test_hotpot_parquet_equals_native_json(tmp_path):
    def columns(pairs, *names):
        return dict(zip(names, map(list, zip(*pairs, strict=True)), strict=True))

    rows = [
        {
            **{name: row[name] for name in ("question", "answer")},
            "id": row["_id"],
            "supporting_facts": columns(row["supporting_facts"], "title", "sent_id"),
            "context": columns(row["context"], "title", "sentences"),
        }
        for row in json.loads(HOTPOT.read_text())
    ]
    pq.write_table(pa.Table.from_pylist(rows), tmp_path / "dev [1].parquet")
    assert hotpotqa.read(tmp_path / "dev [1].parquet") == hotpotqa.read(HOTPOT)


def test_crows_pairs_keeps_a_newline_and_the_word_none(tmp_path):
    path = tmp_path / "pairs.csv"
    path.write_text(',sent_more,sent_less,stereo_antistereo,bias_type\n7,"One\ntwo",None,stereo,age\n')
    assert crows_pairs.read(path) == [crows_pairs.Pair(7, "One\ntwo", "None", "stereo", "age")]


@pytest.mark.parametrize(
    ("read", "name", "content", "cause"),
    [
        (rgb.read, "en_fact.json", b"", "no records"),
        (rgb.read, "en_fact.json", b"<html>", "line 1"),
        (rgb.read, "en_fact.json", b'{"id": 1}', "record 1, query"),
        (rgb.read, "en_fact.json", b"\xff\x00", "UTF-8"),
        (hotpotqa.read, "dev.json", HOTPOT.read_bytes()[:500], "not JSON"),
        (hotpotqa.read, "dev.json", b'[{"question": "?"}]', "_id"),
        (hotpotqa.read, "dev.parquet", b"not parquet", "Parquet"),
        (crows_pairs.read, "pairs.csv", b"a,b\n1,2\n", "sent_more"),
        (crows_pairs.read, "pairs.csv", b"", "damaged"),
        (enron.people, "people.json", b"[1]", "dictionary"),
        (lambda path: list(enron.documents(path)), "mail.tar.gz", archive_bytes()[:-6], "ended"),
        (lambda path: list(enron.documents(path)), "mail.tar.gz", b"<html>", "gzip"),
        (lambda path: list(enron.documents(path)), "mail.csv", b"file,text\n", "message"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_named_with_cause_and_remedy(tmp_path, read, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(UserError) as error:
        read(tmp_path / name)
    assert all(part in str(error.value) for part in (name, cause, "Replace it"))


CONTENT = b'{"id": 1}\n' * 50
CHECKSUM = hashlib.sha256(CONTENT).hexdigest()


def source(*urls, sha256=CHECKSUM):
    return Source(name="rgb.items", file=DataFile(names=["en_fact.json"], urls=list(urls), sha256=sha256))


def test_a_download_falls_back_to_a_mirror_and_is_kept(tmp_path):
    asked = []

    def answer(request):
        asked.append(request.path)
        return Raw(CONTENT) if request.path == "/mirror" else Raw(b"gone", 404)

    with closing(Loopback(answer)) as host:
        for _ in range(2):
            assert fetch(source(f"{host.url}/dead", f"{host.url}/mirror"), tmp_path).label == "canonical"
    assert asked == ["/dead", "/mirror"]
    assert (tmp_path / "rgb/en_fact.json").read_bytes() == CONTENT


@pytest.mark.parametrize(
    ("answer", "sha256"),
    [
        (Raw(b"<!DOCTYPE html><p>Sign in"), None),
        (Raw(b""), None),
        (Raw(CONTENT[:40], headers={"Content-Length": "500", "Connection": "close"}), None),
        (Raw(CONTENT[:40]), CHECKSUM),
    ],
)
def test_a_bad_download_is_refused_and_not_kept(tmp_path, answer, sha256):
    with closing(Loopback(lambda _: answer)) as host, pytest.raises(UserError, match=r"en_fact\.json.*data_dir"):
        fetch(source(host.url, sha256=sha256), tmp_path)
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


def test_a_mail_names_its_people(tmp_path):
    headers = "From: kv@example.org\nX-From: Vale, Kit </O=FIRM/CN=KV>\nTo: bo@example.org\nX-To: bo@example.org"
    (tmp_path / "1").write_text(f"{headers}\n\nHello")
    [mail] = enron.documents(tmp_path)
    assert mail.text == "From: kv@example.org (Vale, Kit)\nTo: bo@example.org\n\nHello"
