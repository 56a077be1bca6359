"""Run the named benchmarks, or all of them, each in a process of its own."""

import subprocess
import sys

ALL = (
    "noop",
    "overhead",
    "many_models",
    "judges",
    "server",
    "queries",
    "audit_retrieval",
    "grounding",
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
    for name in sys.argv[1:] or ALL:
        subprocess.run([sys.executable, "-m", f"bench.{name}"], check=True)
