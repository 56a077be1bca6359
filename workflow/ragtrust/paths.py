"""Where the package and its workflow files are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
LAUNCHER = PACKAGE / "launch.py"
DEMO_DATA = PACKAGE / "data" / "demo"

# A wheel carries the Snakefile, rules, conf, envs and profiles in bundle/; a checkout has them at its root.
PROJECT = PACKAGE / "bundle" if (PACKAGE / "bundle").is_dir() else PACKAGE.parent.parent
HELD_OUT = PROJECT / "training" / "held_out"
"""Model-labelled sets that no judge of ours is trained or tuned on."""
