"""`ragtrust run`: Snakemake in this process, with its output in a log and one line of progress in its place."""

import logging
import os
import re
import shutil
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import ClassVar

from ragtrust.config.schema import Config
from ragtrust.progress import SENDING, WARNING
from ragtrust.report.freshness import UNFINISHED
from ragtrust.stages import closing
from ragtrust.stages.status import Running, Status, duration

_STDERR = 2
_TICK = 0.25
_FIRST_LINE, _SLOWING = 3.0, 3
"""Where the line cannot be redrawn, each is printed after three times as long as the last."""
_PATIENCE, _TAIL = 20.0, 25
_INTERRUPTED = "Terminating processes on user request"
_UP_TO_DATE, _LOCKED = "Nothing to be done", "Directory cannot be locked"
_IF_LOCKED = (
    "error: Another run is at work in this folder, or was killed on another machine or with jobs on a cluster. "
    "Wait for it; or, once you know that it and its jobs are over, run this command once with --unlock."
)


def run_snakemake(words: Sequence[str]) -> int:
    from snakemake.cli import main

    terminal = Terminal.attached = Terminal()
    code: object = 1
    try:
        main(list(words))
    except SystemExit as stop:
        code = stop.code
    except KeyboardInterrupt:
        pass
    finally:
        Terminal.attached = None
        terminal.detach()
    if isinstance(code, str):
        print(code, file=sys.stderr)
    else:
        terminal.conclude(is_success=not code)
    return code if isinstance(code, int) else int(bool(code))


class Terminal(logging.Handler):
    attached: ClassVar["Terminal | None"] = None
    """The Snakefile tells this one of the plan and of the start."""

    def __init__(self) -> None:
        super().__init__()
        self._started, self._folder = time.time(), Path()
        self._config: Config | None = None
        self._status: Status | None = None
        self._logs: dict[int, tuple[Path, int]] = {}
        self._failed: list[Path] = []
        self._shown: set[str] = set()
        self._over, self._guard = threading.Event(), threading.Lock()
        self._screen = os.fdopen(os.dup(_STDERR), "w", errors="replace")
        self._redraws = self._screen.isatty() and os.environ.get("TERM") != "dumb"
        # Until a job starts there is no folder for a log, and none is wanted.
        self._early = tempfile.TemporaryFile()  # noqa: SIM115
        os.dup2(self._early.fileno(), _STDERR)

    def plan(self, config: Config, has_report: Callable[[], bool]) -> None:
        """`has_report` tells, once the jobs are known, whether the targets take in the results."""
        self._config, self._folder, self._has_report = config, Path.cwd(), has_report
        waiting = threading.Timer(_PATIENCE, self._say_if_idle)
        waiting.daemon = True
        waiting.start()

    def start(self, rules: Sequence[str]) -> None:
        from snakemake.logging import logger

        self._log.parent.mkdir(parents=True, exist_ok=True)
        self._log.write_text(self._before_start())
        with self._log.open("a") as log:
            os.dup2(log.fileno(), _STDERR)
        self._status = Status(len(rules))
        logger.addHandler(self)
        assert self._config
        self._print(f"Running {self._config.name}. Snakemake's own output goes to {self._log}.")
        threading.Thread(target=self._follow, daemon=True).start()

    def emit(self, record: logging.LogRecord) -> None:
        assert self._status
        fields = vars(record)
        with self._guard:
            match fields.get("event"):
                case "job_info":
                    subject = fields["wildcards"].get("model", "")
                    job = Running(fields["rule_name"], "" if subject.startswith("+") else subject)
                    self._status.running[fields["jobid"]] = job
                    if fields["log"]:
                        self._logs[fields["jobid"]] = self._folder / fields["log"][0], 0
                case "job_finished":
                    self._read_log(fields["job_id"])
                    self._status.end(fields["job_id"])
                case "job_error":
                    self._read_log(fields["jobid"])
                    self._failed += [self._folder / log for log in fields["log"]]

    def detach(self) -> None:
        with self._guard:
            self._over.set()
            self._print("", end="")
        sys.stderr.flush()
        os.dup2(self._screen.fileno(), _STDERR)

    def conclude(self, is_success: bool) -> None:
        early, config = self._before_start(), self._config
        if config is None or (self._status is None and not (is_success and _UP_TO_DATE in early)):
            # No job ran: it was a listing, say, or the run was refused.
            errors = [line for line in early.splitlines() if line.startswith(closing.ERROR)]
            if not is_success and _LOCKED in early:
                errors = [_IF_LOCKED]
            self._print("".join(f"{line}\n" for line in errors) or early, end="")
            return
        os.chdir(self._folder)
        if not is_success:
            self._print("\n".join(self._causes(config)))
            return
        took = f"Done in {duration(time.time() - self._started)}." if self._status else f"{_UP_TO_DATE}."
        closing.show([took])
        if self._has_report() and not Path("results", config.name, UNFINISHED).exists():
            closing.show(["", *closing.of_success(config, self._started, self._shown)])

    @property
    def _log(self) -> Path:
        assert self._config
        return Path("logs", self._config.name, "snakemake.log")

    def _before_start(self) -> str:
        sys.stderr.flush()
        self._early.seek(0)
        return self._early.read().decode(errors="replace")

    def _causes(self, config: Config) -> list[str]:
        """Our own messages; or else the end of the failed job's log, with its traceback; or else of Snakemake's."""
        said = [
            one for one in closing.said(config.name, self._started, WARNING, closing.ERROR) if one not in self._shown
        ]
        was_stopped = _INTERRUPTED in self._log.read_text(errors="replace")
        if not was_stopped and not any(line.startswith(closing.ERROR) for line in said):
            log = next((log for log in self._failed if log.exists() and log.stat().st_size), self._log)
            said += [
                f"The end of {log}:",
                *(line[:300] for line in log.read_text(errors="replace").splitlines()[-_TAIL:]),
            ]
        return [*said, "The run did not finish. The same command goes on from here, and asks for no reply twice."]

    def _say_if_idle(self) -> None:
        with self._guard:
            if self._status is None and not self._over.is_set():
                self._print("Snakemake is still preparing, as it does for a conda environment. --verbose shows it.")

    def _follow(self) -> None:
        assert self._status
        due = _FIRST_LINE
        while not self._over.wait(_TICK):
            with self._guard:
                if self._over.is_set():
                    return
                for number in self._status.running:
                    self._read_log(number)
                spent = time.time() - self._started
                line = f"[{duration(spent)}] {self._status}"
                if self._redraws:
                    self._print(line[: shutil.get_terminal_size().columns - 1], end="")
                elif spent >= due:
                    due = spent * _SLOWING
                    self._print(line)

    def _read_log(self, number: int) -> None:
        """A job's log is read in place of its output, since a cluster's job has no other."""
        assert self._status
        if number not in self._logs or number not in self._status.running:
            return
        path, read = self._logs[number]
        try:
            with path.open("rb") as log:
                if os.fstat(log.fileno()).st_mtime < self._started:
                    return
                log.seek(read)
                whole = log.read().rpartition(b"\n")
        except OSError:
            return
        self._logs[number] = path, read + len(whole[0] + whole[1])
        for line in whole[0].decode(errors="replace").splitlines():
            self._status.running[number].hear(line)
            if line.startswith((WARNING, SENDING)) and line not in self._shown:
                self._shown.add(line)
                self._print(line)

    def _print(self, text: str, end: str = "\n") -> None:
        inert = re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", " ", text)
        print("\r\x1b[K" * self._redraws + inert, end=end, file=self._screen, flush=True)
