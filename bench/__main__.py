"""Run the named benchmarks, or all of them, each in a process of its own."""

import subprocess
import sys

ALL = (
    "noop",
    "overhead",
    "commands",
    "many_models",
    "judges",
    "server",
    "methods",
    "queries",
    "audit_retrieval",
    "grounding",
    "judging",
    "turns",
    "generation",
    "trustbc",
    "engine",
    "scaling",
    "long_log",
    "erasure",
    "size",
)

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(ALL):
        sys.exit(f"No benchmark is named {', '.join(unknown)}. Choose from: {' '.join(ALL)}")
    # One that fails does not cost the hour of those after it.
    codes = {name: subprocess.call([sys.executable, "-m", f"bench.{name}"]) for name in sys.argv[1:] or ALL}
    if failed := [name for name, code in codes.items() if code]:
        sys.exit(f"Failed: {' '.join(failed)}")
