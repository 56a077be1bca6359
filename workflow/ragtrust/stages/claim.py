"""Knowing whether another run is at work in this folder, so that a killed one's locks need no `--unlock`.

A run holds a lock on a file of its own, which the kernel frees however the run ends."""

import atexit
import fcntl
import os
import shutil
import signal
import socket
import threading
import uuid
from contextlib import suppress
from pathlib import Path

_CLAIMS, _SNAKEMAKES_LOCKS = Path(".snakemake/ragtrust-runs"), Path(".snakemake/locks")
_VARIABLE = "RAGTRUST_CLAIM"


class Claim:
    def __init__(self) -> None:
        _CLAIMS.mkdir(parents=True, exist_ok=True)
        self._path = (_CLAIMS / uuid.uuid4().hex).resolve()
        self._file = self._path.open("w")
        atexit.register(self._path.unlink, missing_ok=True)
        # A file system may have no locks. The claim then names no host, and is never taken for a dead run's.
        with suppress(OSError):
            fcntl.flock(self._file, fcntl.LOCK_EX)
            print(socket.gethostname(), end="", file=self._file, flush=True)
        self._clear_up()

    def start(self, is_local: bool) -> None:
        """Jobs on this machine end with the run. A cluster's outlive it, and nothing here can tell when they end."""
        if not is_local:
            self._file.truncate(0)
        elif self._file.tell():
            os.environ[_VARIABLE] = str(self._path)

    def _clear_up(self) -> None:
        others = [path for path in _CLAIMS.iterdir() if path.name != self._path.name]
        states = [_is_running(path) for path in others]
        if others and all(state is False for state in states):
            shutil.rmtree(_SNAKEMAKES_LOCKS, ignore_errors=True)
        if not any(_SNAKEMAKES_LOCKS.glob("*")):
            for path in (path for path, state in zip(others, states, strict=True) if not state):
                path.unlink(missing_ok=True)


def _is_running(claim: Path) -> bool | None:
    """None where this machine cannot tell."""
    try:
        with claim.open() as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
            return False if file.read() == socket.gethostname() else None
    except BlockingIOError:
        return True
    except OSError:
        return None


def end_with_the_run() -> None:
    """For a job on the run's own machine. A killed run's job could write over what the next run makes."""

    def wait(claim: Path) -> None:
        with suppress(FileNotFoundError), claim.open() as file:
            fcntl.flock(file, fcntl.LOCK_SH)
        os.kill(os.getpid(), signal.SIGKILL)

    # Popped, since a run that this job starts is not bound to it.
    if claim := os.environ.pop(_VARIABLE, None):
        threading.Thread(target=wait, args=[Path(claim)], daemon=True).start()
