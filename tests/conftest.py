import json
import os

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from cardgen.cli import cardgen as commands

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("EXAMPLES", 60)),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith("CARDGEN_")]:
        monkeypatch.delenv(name)


@pytest.fixture
def cli():
    """Runs a command, asserts its exit code, and lets any exception through."""

    def run(*arguments, code=0, env=None):
        result = CliRunner().invoke(
            commands, list(map(str, arguments)), env=env, catch_exceptions=False
        )
        assert result.exit_code == code, result.output
        if "json" in arguments:
            result.json = json.loads(result.stdout)
        return result

    return run
