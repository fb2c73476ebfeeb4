"""Games and commands that several tests use."""

import json
import subprocess
import sysconfig
import time
from pathlib import Path

import numpy as np

from montano import BatchEnv

SCRIPTS = Path(sysconfig.get_path("scripts"))
WHITE_MUST_PASS = (
    "f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4g3b6d1h2h1g2h3"
)
# Over at 13-0.
WIPE_OUT = "d3c3b3d2e1d6d7e3f4"


def json_lines(command, *arguments, **options):
    """What an installed command prints when it succeeds."""
    line = [SCRIPTS / command, *map(str, arguments), "--json"]
    done = subprocess.run(line, capture_output=True, text=True, timeout=300, check=False, **options)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def files(directory, pattern="*.shard"):
    found = {path.relative_to(directory): path.read_bytes() for path in directory.rglob(pattern)}
    assert found
    return found


def random_positions(games, seed=0):
    """Every position of some random games, but for their last."""
    env = BatchEnv(games, auto_reset=False, seed=seed)
    step, positions = env.reset(), []
    while not step.done.all():
        positions += [env[game] for game in range(games) if not step.done[game]]
        step = env.step(env.random_actions())
    return positions


def boards_of(positions):
    return np.array([position.to_array() for position in positions])


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
