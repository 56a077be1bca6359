"""A process that has done the imports, and forks for each small job. The imports take longer than most such jobs.

A job's shell runs `warm_client.py`, which hands over its streams and environment and waits for the exit code."""

import atexit
import gc
import importlib
import json
import os
import select
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from ragtrust.paths import LAUNCHER

_STAGES = ("job", "prepare", "generate", "ask", "score", "report")
_ALSO = ("ragtrust.models.openai_backend", "ragtrust.judges.rules")


def start(modules: Iterable[str]) -> list[str]:
    """The command that runs a job in it, or none if its socket cannot be made, as under a very long TMPDIR."""
    folder = Path(tempfile.mkdtemp(prefix="ragtrust-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    with socket.socket(socket.AF_UNIX) as listening:
        try:
            listening.bind(address := str(folder / "jobs"))
        except OSError:
            return []
        listening.listen(socket.SOMAXCONN)
        # A plug-in may start threads or open connections on import, which no fork should share.
        ours = [name for name in modules if name.startswith("ragtrust.")]
        server = subprocess.Popen(
            [sys.executable, "-P", LAUNCHER, __name__, str(listening.fileno()), *ours],
            stdin=subprocess.PIPE,
            pass_fds=[listening.fileno()],
            env=os.environ | dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"], "1"),
        )
    atexit.register(server.kill)
    return [sys.executable, "-I", "-S", str(Path(__file__).with_name("warm_client.py")), address]


def serve(listening: socket.socket, modules: Iterable[str]) -> socket.socket:
    """Returns only in a fork, with its job's connection. It ends when the run does, which closes its input."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    for name in (*(f"ragtrust.stages.{stage}" for stage in _STAGES), *_ALSO, *modules):
        importlib.import_module(name)
    gc.freeze()
    while sys.stdin not in select.select([sys.stdin, listening], [], [])[0]:
        connection, _ = listening.accept()
        if not os.fork():
            listening.close()
            signal.signal(signal.SIGINT, signal.default_int_handler)
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            return connection
        connection.close()
    sys.exit()


def run_for(client: socket.socket) -> None:
    from ragtrust.stages.job import main

    _, streams, _, _ = socket.recv_fds(client, 1, 3)
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
        os.close(stream)
    del sys.argv[1:]
    os.environ.update(json.loads(client.makefile().readline()))
    try:
        main()
    except BaseException:
        client.sendall(b"1")
        raise
    client.sendall(b"0")


if __name__ == "__main__":
    run_for(serve(socket.socket(fileno=int(sys.argv[1])), sys.argv[2:]))
