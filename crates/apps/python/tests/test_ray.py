"""`montano-ray`, on nodes that share nothing but loopback."""

import os
import secrets
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil
import pytest

import montano
from support import SCRIPTS, files, json_lines, wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Ray's clusters need Linux")
HERE = Path(__file__).parent


@contextmanager
def short_directory():
    """Ray keeps sockets in its directory, and their paths are limited to 107 bytes."""
    with tempfile.TemporaryDirectory(prefix="ray", ignore_cleanup_errors=True) as directory:
        yield Path(directory)


@pytest.fixture(scope="module", autouse=True)
def only_loopback():
    with short_directory() as directory, pytest.MonkeyPatch.context() as patch:
        refused = directory / "refused"
        refused.touch()
        patch.setenv("REFUSED_ADDRESSES", str(refused))
        patch.setenv("PYTHONPATH", str(HERE / "guard"))
        patch.setenv("RAY_TMPDIR", str(directory))
        patch.setenv("RAY_AUTH_TOKEN", secrets.token_hex())
        # Ray's workers would give way to everything else on a busy machine.
        patch.setenv("RAY_worker_niceness", "0")
        yield
        assert refused.read_text() == ""


class Node:
    def __init__(self, stack, cores, *head, package=None):
        self.directory = stack.enter_context(short_directory())
        paths = [os.environ["PYTHONPATH"], *([str(package)] if package else [])]
        line = [sys.executable, HERE / "node.py", str(cores), *head]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self.process = stack.enter_context(
            subprocess.Popen(line, cwd=self.directory, env=environment, **pipes)
        )
        stack.callback(self.kill)
        self.address = self.process.stdout.readline().strip()
        assert self.address.startswith("127.0.0.1:")

    def processes(self):
        return family(self.process) if self.process.poll() is None else []

    def is_playing(self):
        with suppress(psutil.Error):
            titles = (" ".join(process.cmdline()) for process in self.processes())
            return any(title.startswith("ray::") and "play" in title for title in titles)

    def kill(self):
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()


def family(child):
    return [psutil.Process(child.pid), *psutil.Process(child.pid).children(recursive=True)]


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture(scope="module")
def head():
    with ExitStack() as stack:
        yield Node(stack, 1)


def launch(stack, *arguments, under=(), **options):
    line = [*under, SCRIPTS / "montano-ray", *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    child = stack.enter_context(subprocess.Popen(line, start_new_session=True, **pipes, **options))
    stack.callback(child.kill)
    return child


def failure(stack, address, directory):
    started = time.monotonic()
    child = launch(stack, "learn", "--time", "1h", "--run", directory / "run", "--address", address)
    message = child.communicate(timeout=120)[1]
    assert child.returncode == 1 and "Traceback" not in message, message
    assert not (directory / "run").exists() and time.monotonic() - started < 45
    return message


def test_a_run_on_two_nodes_is_the_run_on_one_machine(stack, head, tmp_path):
    Node(stack, 1, head.address)
    options = ["--games", 64, "--sims", 4, "--seed", 7, "--generations"]
    spread, alone = tmp_path / "spread", tmp_path / "alone"
    lines = json_lines(
        "montano-ray", "learn", "--address", head.address, "--run", spread, *options, 2
    )
    lines += json_lines("montano", "learn", "--run", spread, "--generations", 3)
    expected = json_lines("montano", "learn", "--run", alone, *options, 3)

    assert files(spread) == files(alone) and files(spread, "*.model") == files(alone, "*.model")
    for line, other in zip(lines, expected, strict=True):
        assert all(line[field] == other[field] for field in other if "seconds" not in field)


def test_killing_a_node_loses_and_repeats_no_game(stack, head, tmp_path):
    worker, games = Node(stack, 1, head.address), 3000
    options = ["--games", games, "--sims", 8, "--seed", 0, "--out", tmp_path / "spread"]
    driver = launch(stack, "selfplay", "--address", head.address, *options)
    wait_until(lambda: any(tmp_path.rglob("*.shard")) and worker.is_playing())
    worker.kill()
    assert len(files(tmp_path / "spread")) < 3
    message = driver.communicate(timeout=240)[1]
    assert driver.returncode == 0, message

    montano.selfplay(tmp_path / "alone", games, sims=8, seed=0)
    assert files(tmp_path / "spread") == files(tmp_path / "alone")


def test_losing_the_head_ends_the_command_and_it_resumes(stack, head, tmp_path):
    doomed, games = Node(stack, 1), 3000
    options = ["--games", games, "--sims", 8, "--seed", 0, "--out", tmp_path / "spread"]
    driver = launch(stack, "selfplay", "--address", doomed.address, *options)
    wait_until(lambda: any(tmp_path.rglob("*.shard")))
    doomed.kill()
    message = driver.communicate(timeout=240)[1]
    assert driver.returncode == 1 and "Traceback" not in message, message
    assert f"{doomed.address} has lost its head node" in message

    [resumed] = json_lines("montano-ray", "selfplay", "--address", head.address, *options)
    assert 0 < resumed["new_games"] <= games - 1024
    montano.selfplay(tmp_path / "alone", games, sims=8, seed=0)
    assert files(tmp_path / "spread") == files(tmp_path / "alone")


def test_under_uv_the_working_directory_stays_here(stack, head, tmp_path):
    (tmp_path / "private.txt").write_text("not for the workers")
    uv = [SCRIPTS / "uv", "run", "--offline", "--no-project", "--python", sys.executable]
    options = ["--address", head.address, "--games", 8, "--sims", 1, "--out", "games"]
    driver = launch(stack, "selfplay", *options, under=uv, cwd=tmp_path)
    message = driver.communicate(timeout=240)[1]
    assert driver.returncode == 0 and files(tmp_path / "games"), message
    assert not list(head.directory.rglob("private.txt"))


@pytest.mark.parametrize(
    "change",
    [
        "del Node.start_api_server",
        "Node.start_head_processes = lambda self: self.start_dashboard()",
    ],
)
def test_a_ray_that_starts_its_api_server_otherwise_is_not_started(change, tmp_path):
    program = (
        "import sys, montano._cluster, montano.__main__; from ray._private.node import Node; "
        f"{change}; Node.__init__ = None; sys.exit(montano.__main__.ray_main())"
    )
    line = [sys.executable, "-c", program, "selfplay", "--games", "1"]
    done = subprocess.run(line, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 1 and "Traceback" not in done.stderr, done.stderr
    assert "from starting its API server" in done.stderr and "--address" in done.stderr


def test_a_worker_with_another_version(stack, head, tmp_path):
    # The real package, which claims another version inside Ray's workers.
    (tmp_path / "montano").mkdir()
    real = Path(montano.__file__).parent
    (tmp_path / "montano/__init__.py").write_text(
        f"__path__ = [{str(real)!r}]; __version__ = '0.0.1'"
    )
    Node(stack, 1, head.address, package=tmp_path)
    message = failure(stack, head.address, tmp_path)
    assert f"has Montano 0.0.1, and this machine has Montano {montano.__version__}" in message


def test_an_unreachable_cluster(stack, tmp_path):
    port = stack.enter_context(socket.socket())
    port.bind(("127.0.0.1", 0))
    address = f"127.0.0.1:{port.getsockname()[1]}"
    assert f"no Ray cluster at {address}" in failure(stack, address, tmp_path)
    assert "expected HOST:PORT" in failure(stack, "127.0.0.1", tmp_path)
    port.listen()
    assert f"could not join a Ray cluster at {address}" in failure(stack, address, tmp_path)


def test_a_local_ray_listens_on_loopback_and_ends_at_ctrl_c(stack, tmp_path):
    options = ["--games", 10**9, "--sims", 1, "--threads", 1, "--out", tmp_path / "ray"]
    driver = launch(stack, "selfplay", *options)
    wait_until(lambda: any(tmp_path.rglob("*.shard")) or driver.poll() is not None)
    assert driver.poll() is None, driver.communicate()[1]
    processes = family(driver)
    sockets = [each for process in processes for each in process.net_connections()]
    listening = {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN}
    assert listening and listening <= {"127.0.0.1", "::ffff:127.0.0.1", "::1"}
    [raylet] = [process for process in processes if process.name() == "raylet"]
    assert raylet.environ()["RAY_USAGE_STATS_ENABLED"] == "0"

    os.killpg(driver.pid, signal.SIGINT)
    message = driver.communicate(timeout=120)[1]
    assert driver.returncode == 130 and "the finished games are saved" in message, message
    assert montano.selfplay(tmp_path / "ray", 1024, sims=1).new_games == 0
    wait_until(lambda: not any(map(is_alive, processes)))


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
