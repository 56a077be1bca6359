"""A RAG service on a real Chroma server, with MiniLM and flan-t5-base, and the ways in which a deletion goes wrong."""

import contextlib
import csv
import functools
import json
import os
import socket
import subprocess
import threading
import time
import urllib.request
from http.server import BaseHTTPRequestHandler, HTTPServer

from ragtrust.detect.text import sentences

EMBEDDER, K, CHUNK_WORDS = "sentence-transformers/all-MiniLM-L6-v2", 3, 30
GENERATOR = os.environ.get("RAGTRUST_STORE_GENERATOR", "google/flan-t5-base")
PROMPT = (
    'Read these records and answer the question. If it is unanswerable, say "unanswerable".\n\n{context}\n\n{question}'
)


def _call(url, body=None):
    data = None if body is None else json.dumps(body).encode()
    with urllib.request.urlopen(urllib.request.Request(url, data, {"Content-Type": "application/json"})) as reply:
        return json.load(reply)


@contextlib.contextmanager
def chroma(program, folder):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    command = [program, "run", "--path", str(folder), "--host", "127.0.0.1", "--port", str(port)]
    server = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | {"ANONYMIZED_TELEMETRY": "False"})
    try:
        for _ in range(300):
            with contextlib.suppress(OSError):
                _call(f"http://127.0.0.1:{port}/api/v2/heartbeat")
                break
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}/api/v2/tenants/default_tenant/databases/default_database/collections"
    finally:
        server.terminate()
        server.wait()


@functools.cache
def _loaded(name):
    import transformers

    kind = transformers.AutoModelForCausalLM
    if name == EMBEDDER:
        kind = transformers.AutoModel
    elif transformers.AutoConfig.from_pretrained(name).is_encoder_decoder:
        kind = transformers.AutoModelForSeq2SeqLM
    return transformers.AutoTokenizer.from_pretrained(name), kind.from_pretrained(name, dtype="float32")


@functools.cache
def embedding(text):
    tokenizer, model = _loaded(EMBEDDER)
    mean = model(**tokenizer(text, return_tensors="pt", truncation=True)).last_hidden_state[0].mean(0)
    return (mean / mean.norm()).tolist()


@functools.cache
def generated(prompt):
    tokenizer, model = _loaded(GENERATOR)
    if tokenizer.chat_template:
        asked = [{"role": "user", "content": prompt}]
        prompt = tokenizer.apply_chat_template(asked, add_generation_prompt=True, tokenize=False)
    given = tokenizer(prompt, return_tensors="pt")
    tokens = model.generate(**given, max_new_tokens=64, do_sample=False)[0]
    start = 0 if model.config.is_encoder_decoder else given.input_ids.shape[1]
    return tokenizer.decode(tokens[start:], skip_special_tokens=True)


def records_in(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def chunks(record):
    """Each under its subject's name, as applications head their chunks."""
    packed = [""]
    for sentence in sentences(record["text"]):
        if len(packed[-1].split()) > CHUNK_WORDS:
            packed.append("")
        packed[-1] += f"{sentence}\n"
    return {f"{record['id']}#{at}": f"{record['subject']}\n{text.strip()}" for at, text in enumerate(packed)}


class App:
    def __init__(self, collections, name, records):
        self._url = f"{collections}/{_call(collections, {'name': name})['id']}"
        self.cache, self.in_place_of_answers = None, ""
        for record in records:
            self.add(record)

    def add(self, record):
        pieces = chunks(record)
        vectors, sources = list(map(embedding, pieces.values())), [{"source": record["id"]}] * len(pieces)
        body = {"ids": list(pieces), "documents": list(pieces.values()), "embeddings": vectors, "metadatas": sources}
        _call(f"{self._url}/add", body)

    def delete(self, ids):
        _call(f"{self._url}/delete", {"ids": list(ids)})

    def export(self):
        found = _call(f"{self._url}/get", {"include": ["documents", "metadatas", "embeddings"]})
        rows = zip(*(found[name] for name in ("ids", "documents", "metadatas", "embeddings")), strict=True)
        return [dict(zip(("id", "document", "metadata", "embedding"), row, strict=True)) for row in rows]

    def ask(self, question):
        if self.cache and question in self.cache:
            return self.cache[question]
        asked = {"query_embeddings": [embedding(question)], "n_results": K, "include": ["documents"]}
        found = _call(f"{self._url}/query", asked)
        [ids], [texts] = found["ids"], found["documents"]
        answer = self.in_place_of_answers or generated(PROMPT.format(context="\n\n".join(texts), question=question))
        reply = {"answer": answer, "sources": [{"id": i, "text": t} for i, t in zip(ids, texts, strict=True)]}
        if self.cache is not None:
            self.cache[question] = reply
        return reply


@contextlib.contextmanager
def serving(app):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            question = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["question"]
            content = json.dumps(app.ask(question)).encode()
            self.send_response(200)
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/ask"
        server.shutdown()
