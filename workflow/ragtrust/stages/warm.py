"""A process that has done the imports, and forks for each small job. The imports take longer than most such jobs.

A job's shell runs `warm_client.py`, which hands over its streams and environment and waits for the exit code."""

import atexit
import gc
import importlib
import marshal
import os
import select
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from ragtrust.paths import LAUNCHER

_OFTEN_IMPORTED = ("numpy", "httpcore2", "markdown_it", "ragtrust.models.openai_backend", "ragtrust.judges.rules")
_OFTEN_RUN = ("prepare:sample", "generate:generate", "score:judge", "score:score", "score:baselines")
FOR_SMALL_JOBS = "ragtrust.stages.warm:_warm_up"
_LATER = "--later"
FOR_SEVERAL_TASKS = (_LATER, "ragtrust.detect.language:identifier")
"""Each task's judging jobs would take half a second to load it."""
FOR_LAST_JOBS = {
    "report": ["ragtrust.report.publish:import_writers"],
    "track": ["ragtrust.report.tracking:import_mlflow", _LATER, "ragtrust.report.tracking:prepare_store"],
}
"""By rule. These take seconds, so a second process does them beside the other jobs, and the last beside `report`."""


def start(modules: Iterable[str]) -> list[str]:
    """Each is a module to import, or `module:function` to call.

    It returns the command that runs a job in it, or none if its socket cannot be made, as under a very long TMPDIR."""
    folder = Path(tempfile.mkdtemp(prefix="ragtrust-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    with socket.socket(socket.AF_UNIX) as listening:
        try:
            listening.bind(address := str(folder / "jobs"))
        except OSError:
            return []
        listening.listen(socket.SOMAXCONN)
        # A plug-in may start threads or open connections on import, which no fork should share.
        ours = [name for name in modules if name.startswith(("ragtrust.", _LATER))]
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
    # Registered before the imports, so that it runs after their own handlers.
    atexit.register(_end_quickly, warmed := set[str]())
    waiting = iter(["ragtrust.stages.job", *modules])
    _load(waiting)
    while sys.stdin not in select.select([sys.stdin, listening], [], [])[0]:
        connection, _ = listening.accept()
        warmed |= _packages()
        if not os.fork():
            listening.close()
            signal.signal(signal.SIGINT, signal.default_int_handler)
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            return connection
        connection.close()
        _load(waiting)
    # A killed run could not clear up.
    shutil.rmtree(Path(listening.getsockname()).parent, ignore_errors=True)
    sys.exit()


def _load(waiting: Iterator[str]) -> None:
    gc.disable()
    for name in iter(lambda: next(waiting, _LATER), _LATER):
        module, _, function = name.partition(":")
        # The job that needs it will meet the same fault, and report it.
        with suppress(Exception):
            getattr(importlib.import_module(module), function, lambda: None)()
    gc.freeze()
    gc.enable()


def _packages() -> set[str]:
    imported = (name for name, module in list(sys.modules.items()) if getattr(module, "__spec__", None))
    return {name.partition(".")[0] for name in imported} - sys.stdlib_module_names


def _end_quickly(warmed: set[str]) -> None:
    """Taking the modules apart is a third of a small job's time. A job that brought in other code is left to do it,
    since a plug-in may count on that to close its files. The exit code has gone to the client."""
    if _packages() <= warmed:
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(0)


def _warm_up() -> None:
    from ragtrust.http import tls_context
    from ragtrust.stages.job import stage

    tls_context()
    for name in _OFTEN_IMPORTED:
        importlib.import_module(name)
    for name in _OFTEN_RUN:
        stage(f"ragtrust.stages.{name}")


def run_for(client: socket.socket) -> None:
    from ragtrust.stages.job import main

    _, streams, _, _ = socket.recv_fds(client, 1, 3)
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
        os.close(stream)
    del sys.argv[1:]
    os.environb.update(marshal.load(client.makefile("rb")))
    try:
        main()
    except BaseException:
        client.sendall(b"1")
        raise
    client.sendall(b"0")


if __name__ == "__main__":
    run_for(serve(socket.socket(fileno=int(sys.argv[1])), sys.argv[2:]))
