"""Starting Ray on this machine, or joining a cluster."""

import logging
import os
import socket
import sys
import threading
from contextlib import AbstractContextManager
from unittest import mock
from urllib.parse import urlsplit

import ray

REACH_SECONDS = 5
JOIN_SECONDS = 15


def without_api_server() -> AbstractContextManager[object]:
    """Keeps a head node from starting Ray's API server, which no task needs.

    Even with the dashboard and usage statistics off, it asks three clouds' metadata services where
    it is running, and Ray has no setting against that.
    """
    return mock.patch("ray._private.node.Node.start_api_server")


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
    _reach(address)
    deadline = threading.Timer(JOIN_SECONDS, _give_up, [address])
    deadline.start()
    try:
        ray.init(address=address, logging_level=logging.ERROR)
    finally:
        deadline.cancel()


def _reach(address: str) -> None:
    try:
        parts = urlsplit(f"//{address}")
        host, port = parts.hostname, parts.port
    except ValueError:
        host = port = None
    if not host or not port:
        raise ValueError(f"--address is {address!r}: expected HOST:PORT, such as 10.0.0.1:6379")
    try:
        socket.create_connection((host, port), REACH_SECONDS).close()
    except OSError as error:
        raise ConnectionError(f"no Ray cluster at {address}: {error.strerror or error}") from None


def _give_up(address: str) -> None:
    print(
        f"error: could not join a Ray cluster at {address} within {JOIN_SECONDS} s; it must be the "
        "address of a head node, and this machine must be a node too (`ray start --address`)",
        file=sys.stderr,
        flush=True,
    )
    os._exit(1)
