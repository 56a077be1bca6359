"""What a run prints at its end."""

import shutil
import sys
import textwrap
from collections.abc import Iterable
from pathlib import Path

from ragtrust.config.schema import Config
from ragtrust.progress import WARNING

ERROR, _NOTICE = "error: ", "notice: "
_MOST_NOTICES, _WIDTH = 2, 100


def summary_of(config: Config) -> Path:
    return Path("results", config.name, "tables/summary.txt")


def said(name: str, since: float, *kinds: str) -> list[str]:
    """The jobs' own messages, kind by kind."""
    logs = (log for log in sorted(Path("logs", name).rglob("*.log")) if log.stat().st_mtime >= since)
    lines = dict.fromkeys(line for log in logs for line in log.read_text(errors="replace").splitlines())
    return [line for kind in kinds for line in lines if line.startswith(kind)]


def of_success(config: Config, since: float, shown: Iterable[str] = ()) -> list[str]:
    """Less the warnings that were `shown` as they came."""
    summary, results = summary_of(config).read_text("utf-8").rstrip(), Path("results", config.name)
    warnings = [line for line in said(config.name, since, WARNING) if line not in shown]
    # Each is first said of one task or system, and many are the same but for that.
    notices = {line.split(": ", 2)[-1]: line for line in reversed(said(config.name, since, _NOTICE))}
    flowing = " ".join(summary.split())
    new = [line for text, line in reversed(notices.items()) if text not in flowing]
    more = [f"{len(new) - _MOST_NOTICES} more notices are in the report, and in logs/{config.name}/."]
    step = config.settings.next_step.replace("RESULTS", str(results))
    return [
        summary,
        "",
        *(textwrap.fill(line, _WIDTH, subsequent_indent="  ") for line in (*warnings, *new[:_MOST_NOTICES])),
        *(more if new[_MOST_NOTICES:] else ()),
        f"Report: {(results / 'report.html').resolve()}",
        f"Next: {step.replace('`ragtrust ', f'`{_program()} ')}",
    ]


def show(lines: Iterable[str]) -> None:
    # A terminal that is not UTF-8 must not fail a finished run.
    print("\n".join(lines).encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding), flush=True)


def _program() -> str:
    """As it can be typed: `make run` does not put it on the PATH."""
    beside = Path(sys.executable).with_name("ragtrust")
    if shutil.which("ragtrust") or not beside.exists():
        return "ragtrust"
    return str(beside.relative_to(Path.cwd()) if beside.is_relative_to(Path.cwd()) else beside)
