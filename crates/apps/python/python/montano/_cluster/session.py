"""Starting Ray on this machine, or joining a cluster."""

import logging
import threading
from contextlib import AbstractContextManager
from pkgutil import resolve_name
from unittest import mock

import ray

from .head import give_up, reach

JOIN_SECONDS = 15


def without_api_server() -> AbstractContextManager[object]:
    """Keeps a head node from starting Ray's API server, which no task needs.

    Even with the dashboard and usage statistics off, it asks three clouds' metadata services where
    it is running, and Ray has no setting against that. So a private method is replaced, and a Ray
    that does not start the server by that method is refused.
    """
    try:
        node = resolve_name("ray._private.node:Node")
        is_known = "start_api_server" in node.start_head_processes.__code__.co_names
        is_known &= callable(node.start_api_server)
    except (ImportError, AttributeError):
        is_known = False
    if not is_known:
        raise RuntimeError(
            f"Montano cannot keep Ray {ray.__version__} from starting its API server, which calls "
            "other hosts; install ray==2.61.0, or start a cluster yourself and give its --address"
        )
    return mock.patch.object(node, "start_api_server")


def start(cores: int) -> None:
    with without_api_server():
        ray.init(
            address="local",
            num_cpus=cores,
            # Games need no accelerator, and Ray would ask a metadata service about a TPU.
            num_gpus=0,
            resources={"TPU": 0},
            object_store_memory=256 << 20,
            include_dashboard=False,
            logging_level=logging.ERROR,
        )


def join(address: str) -> None:
    # Ray itself keeps trying for minutes, in native code that nothing can interrupt.
    reach(address)
    message = (
        f"could not join a Ray cluster at {address} within {JOIN_SECONDS} s; it must be the "
        "address of a head node, and this machine must be a node too (`ray start --address`)"
    )
    deadline = threading.Timer(JOIN_SECONDS, give_up, [message])
    deadline.start()
    try:
        ray.init(address=address, logging_level=logging.ERROR)
    finally:
        deadline.cancel()
