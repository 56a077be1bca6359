import os
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from ragtrust.config.files import ConfFolders
from ragtrust.config.schema import NliFile
from ragtrust.models.nli import NliClient
from ragtrust.paths import PROJECT
from support.bench import default_panel
from support.server import ScriptedServer
from support.study import Study

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# Two test processes share two cores.
os.environ.setdefault("OMP_NUM_THREADS", "1")
REAL_DATA = os.environ.get("RAGTRUST_DATA")


@pytest.fixture(autouse=True)
def no_default_data_dir(monkeypatch):
    monkeypatch.delenv("RAGTRUST_DATA", raising=False)


@pytest.fixture
def server():
    with closing(ScriptedServer()) as running:
        yield running


@pytest.fixture
def study(tmp_path):
    (tmp_path / "study").mkdir()
    made = Study(tmp_path / "study")
    # The default judge's models take minutes on two cores. tests/judges reads with them.
    for name in ("default", "nli"):
        made.write(f"conf/judge/{name}.yaml", {"code": "ragtrust.judges.nli:RulesAndNli"})
    return made


@pytest.fixture(scope="session")
def real_data():
    """The real data sets. With RAGTRUST_DATA set they must be there; otherwise tests skip without them."""
    if named := REAL_DATA:
        assert Path(named).is_dir(), f"RAGTRUST_DATA names {named}, which is not a folder"
        return Path(named).resolve()
    folder = PROJECT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("needs the real data sets: set RAGTRUST_DATA to a folder laid out like data_dir")
    return folder


@pytest.fixture(scope="session")
def real_nli(tmp_path_factory):
    """deberta-small, loaded once for each test process."""
    file = NliFile(name="deberta-small", **ConfFolders(PROJECT).load("nli", "deberta-small"))
    return NliClient(file, tmp_path_factory.mktemp("journal"))


@pytest.fixture(scope="session")
def default_judge(tmp_path_factory):
    """With its real models. RAGTRUST_JOURNAL names a journal that keeps their readings from one run to the next."""
    return default_panel(Path(os.environ.get("RAGTRUST_JOURNAL") or tmp_path_factory.mktemp("journal")))
