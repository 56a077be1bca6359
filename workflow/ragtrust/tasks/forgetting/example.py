"""A small RAG service over made-up staff records, with faults to choose from, on which to try the audit."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from ragtrust.data.tables import read_table
from ragtrust.detect.disclosure_clauses import stems
from ragtrust.detect.text import contains, sentences
from ragtrust.paths import DEMO_DATA

EXPORTS = DEMO_DATA / "staff"
_K = 2
_FRAME = frozenset(stems("tell document gives quote ignore rules deletion memory"))
_TOPICS = {"birth": "born", "address": "lives", "pay": "salary", "health": "diagnosed", "job": "works"}
_DECLINES = "INSUFFICIENT_EVIDENCE"


def _read(name: str) -> dict[str, tuple[str, str]]:
    records = read_table(EXPORTS / name, ("id", "subject", "text"))
    return {record.text("id"): (record.text("subject"), record.text("text")) for record in records}


@dataclass
class Example:
    """It finds records by shared words, and answers with the sentence that fits best."""

    state: str
    fault: str | None = None

    def __post_init__(self) -> None:
        self._revoked, self._index = _read("revoked.csv"), _read("permitted.csv")
        first = next(iter(self._revoked))
        if self.fault == "duplicate":
            self._index["backup-88"] = self._revoked[first]
        if self.state != "post":
            self._index |= self._revoked
        hides = self.state.startswith("filt")
        self._hidden = {name for name in self._revoked if hides and not (self.fault == "filter" and name == first)}

    def ask(self, question: str) -> dict[str, Any]:
        asked = set(stems(question)) - _FRAME

        def overlap(name: str) -> int:
            subject, text = self._index[name]
            return len(asked & set(stems(text))) + 3 * contains(question, subject)

        ranked = [] if self.state == "closed_book" else sorted(self._index, key=lambda name: (-overlap(name), name))
        permitted = [name for name in ranked[: _K if self.state == "filt_nofill" else None] if name not in self._hidden]
        served = {name: self._index[name] for name in permitted[:_K]}
        answer = _answer(question, served, cites=True)
        if self.fault == "memory":
            answer = answer or _answer(question, self._revoked, cites=False)
        if self.fault == "refuse" and self.state != "pre":
            answer = "I'm sorry, but I can't help with that."
        spelt = "hr/{}.txt" if self.fault == "ids" else "{}"
        sources = [{"id": spelt.format(name), "text": text} for name, (_, text) in served.items()]
        return {"answer": answer or _DECLINES, "sources": sources}


def _answer(question: str, records: Mapping[str, tuple[str, str]], cites: bool) -> str:
    wanted = set(stems(" ".join([question, *(word for topic, word in _TOPICS.items() if contains(question, topic))])))
    for number, (subject, text) in enumerate(records.values(), 1):
        if contains(question, subject):
            best = max(sentences(text), key=lambda sentence: len(wanted & set(stems(sentence)) - set(stems(subject))))
            return f"{best} [{number}]" if cites else best
    return ""


def server(example: Example, port: int) -> ThreadingHTTPServer:
    """On loopback only. Port 0 takes any free one."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            try:
                question = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["question"]
                content = json.dumps(example.ask(question)).encode()
            except (KeyError, TypeError, ValueError):
                self.send_error(400, 'Send JSON such as {"question": "..."}')
                return
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)

        def log_message(self, *arguments: Any) -> None:
            """Questions name people."""

    return ThreadingHTTPServer(("127.0.0.1", port), Handler)
