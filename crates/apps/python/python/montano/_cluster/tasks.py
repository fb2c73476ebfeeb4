"""The driver's end: what the `Workers` trait in Rust asks for."""

import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any

import ray
from ray.exceptions import GetTimeoutError, RayError, RayTaskError
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from .._native import VERSION, Model
from .head import Head

# A task that loses its worker this often is probably what kills them.
RETRIES = 16
# Between waits, the loop in Rust looks at its clock and for Ctrl-C.
WAIT_SECONDS = 0.1
CHECK_SECONDS = 30


def _entry_point() -> Callable[..., bytes]:
    """What Ray runs. A nested function is sent as code, so it runs where Montano differs."""

    def play(version: str, task: str | None, models: list[Any]) -> bytes:
        try:
            found = f"Montano {import_module('montano').__version__}"
        except (ImportError, AttributeError) as error:
            found = f"no working Montano ({error})"
        if found != f"Montano {version}":
            raise RuntimeError(
                f"the worker at {ray.util.get_node_ip_address()} has {found}, and this machine "
                f"has Montano {version}; install the same version on every node"
            )
        return bytes(import_module("montano._cluster.worker").play(task, models)) if task else b""

    return play


class Cluster:
    def __init__(self) -> None:
        self._head = Head(ray.get_runtime_context().gcs_address)
        self._play = ray.remote(num_cpus=1, max_retries=RETRIES)(_entry_point())
        # The models of the job, by fingerprint. The next job often has one of them too.
        self._models: dict[int, Any] = {}
        self._job: list[Any] = []
        self._tasks: deque[Any] = deque()
        self._check_nodes()

    def _check_nodes(self) -> None:
        """Fails at once if a node has another version. Later nodes fail their first task."""
        nodes = [node for node in ray.nodes() if node["Alive"] and node["Resources"].get("CPU")]
        if not nodes:
            print("waiting for the cluster to have a node with cores", file=sys.stderr)
        places = (NodeAffinitySchedulingStrategy(node["NodeID"], soft=False) for node in nodes)
        checks = [
            self._play.options(num_cpus=0, scheduling_strategy=place).remote(VERSION, None, [])
            for place in places
        ]
        while checks:
            done, checks = ray.wait(checks, timeout=CHECK_SECONDS)
            if not done:
                break
            # A node that is lost meanwhile does no harm.
            with suppress(RayError):
                _result(done[0])

    def begin(self, models: list[Model]) -> int:
        self._head.check()
        keys = [model.fingerprint for model in models]
        self._job = [
            self._models.get(key) or ray.put(model) for key, model in zip(keys, models, strict=True)
        ]
        self._models = dict(zip(keys, self._job, strict=True))
        return int(ray.cluster_resources().get("CPU", 0))

    def submit(self, task: str) -> None:
        # Inside a list, Ray leaves it to the worker to fetch a model, which may have it already.
        self._tasks.append(self._play.remote(VERSION, task, self._job))

    def collect(self) -> bytes | None:
        self._head.check()
        with suppress(GetTimeoutError):
            result = _result(self._tasks[0])
            self._tasks.popleft()
            return result
        return None

    def cancel(self) -> None:
        self._head.check()
        while self._tasks:
            ray.cancel(self._tasks.pop())


def _result(task: "ray.ObjectRef[bytes]") -> bytes:
    try:
        return ray.get(task, timeout=WAIT_SECONDS)
    except RayTaskError as error:
        raise RuntimeError(str(error.cause)) from None
