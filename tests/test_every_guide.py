"""Each guide's blocks as they stand, with real models and the `ragtrust` on the PATH: `make test-guides`."""

import os
import re
import subprocess

import pytest

from ragtrust.paths import PROJECT

pytestmark = pytest.mark.guides

LISTED = (PROJECT / "README.md").read_text().partition("## Guides")[2].partition("## Reference")[0]
GUIDES = sorted({*re.findall(r"\(docs/([\w-]+)\.md\)", LISTED), "configuration"} - {"cluster"})


def script_of(text):
    """It stops at a command that fails, or that passes where the guide says "exits 1"."""
    lines = ["set -e", 'wait() { builtin wait "$@" || true; }']
    for language, block in re.findall(r"^```(sh|python)\n(.*?)^```", text, re.S | re.M):
        if language == "python":
            lines.append(f"python - <<'PYTHON'\n{block}PYTHON")
        elif not block.startswith("# Needs"):
            lines.append(re.sub(r"(?m)^(.*?) +# exits 1$", r"code=0; \1 || code=$?; test $code = 1", block))
    return "\n".join(lines)


@pytest.mark.parametrize("guide", GUIDES)
def test_a_guide_runs_word_for_word(guide, tmp_path, real_data):
    script = script_of((PROJECT / "docs" / f"{guide}.md").read_text())
    assert "ragtrust " in script
    with (tmp_path / "printed.txt").open("w") as printed:
        environment = os.environ | {"RAGTRUST_DATA": str(real_data)}
        done = subprocess.run(["bash", "-xc", script], cwd=tmp_path, env=environment, stdout=printed, stderr=printed)
    assert done.returncode == 0, (tmp_path / "printed.txt").read_text()[-4000:]
    assert list(tmp_path.rglob("report.html"))
