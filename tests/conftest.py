import os
import signal
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# Hypothesis would mix in the constants of each module imported so far, so a test's examples would depend
# on which tests had run before it. It has no setting for that.
mock.patch.object(providers, "_get_local_constants", providers.Constants).start()
# A suite that was started in the background would pass its deafness to Ctrl-C on to every child.
signal.signal(signal.SIGINT, signal.default_int_handler)
# As in the narrator's own children. NumPy's further threads would spin on the cores of the other workers.
os.environ["OPENBLAS_NUM_THREADS"] = "1"


@pytest.fixture(scope="session")
def shared():
    """The folder of real games and recordings beside the checkout. It is not part of the project."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        (pytest.fail if os.environ.get("NARRATOR_TESTS_NEED_SHARED") else pytest.skip)(f"{folder} is missing")
    return folder


@pytest.fixture(scope="session", autouse=True)
def own_folders(tmp_path_factory):
    """No test reads or writes the clips, models and optional voices of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("NARRATOR_MODELS", str(tmp_path_factory.mktemp("models")))
        patch.setenv("RHVOICE_DATA_PATH", str(tmp_path_factory.mktemp("rhvoice")))
        yield


@pytest.fixture
def desk(tmp_path):
    from tests.table.desk import Desk

    (tmp_path / "desk").mkdir()
    desk = Desk(tmp_path / "desk")
    yield desk
    desk.close()
