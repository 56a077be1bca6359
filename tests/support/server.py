"""Servers on loopback: scripted ones, and real programs."""

import json
import socket
import subprocess
import threading
import time
import urllib.request
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Raw:
    """An HTTP answer, for scripts that need more than a reply's text."""

    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


def completion(content, finish="stop", usage=None, logprobs=None, **message):
    choice = {"message": {"role": "assistant", "content": content, **message}, "finish_reason": finish}
    return Raw({"choices": [choice | {"logprobs": logprobs}], "usage": usage})


def prompt_of(body):
    return "\n".join(message["content"] for message in body["messages"])


class Loopback:
    """Serves `answer(handler)`, which returns a Raw, for GET and POST."""

    def __init__(self, answer):
        self.connections = connections = []

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def do_GET(self):
                raw = answer(self)
                content = raw.body if isinstance(raw.body, bytes) else json.dumps(raw.body).encode()
                self.send_response(raw.status)
                usual = {"Content-Type": "application/json", "Content-Length": str(len(content))}
                for name, value in (usual | raw.headers).items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(content)

            do_POST = do_HEAD = do_GET

            def log_message(self, *arguments):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 256

            def verify_request(self, request, address):
                connections.append(address)
                return True

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()


class ScriptedServer(Loopback):
    """`script` takes a request's JSON body, and returns the reply's text or a Raw."""

    def __init__(self):
        self.script = lambda body: "No"
        self.requests = []
        self.headers = []
        self.paths = []
        super().__init__(self._answer)

    def _answer(self, handler):
        body = json.loads(handler.rfile.read(int(handler.headers["Content-Length"])))
        self.requests.append(body)
        self.headers.append(handler.headers)
        self.paths.append(handler.path)
        answer = self.script(body)
        return answer if isinstance(answer, Raw) else completion(answer)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def serving(command, ready_at, **options):
    with subprocess.Popen(command, **options) as server:
        try:
            for _ in range(600):
                assert server.poll() is None
                with suppress(OSError), urllib.request.urlopen(ready_at):
                    break
                time.sleep(1)
            yield
        finally:
            server.terminate()
