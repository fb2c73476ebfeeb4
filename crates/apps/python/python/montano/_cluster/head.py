"""Reaching a cluster's head node, and noticing when it is gone."""

import atexit
import os
import socket
import sys
import threading
import time
from typing import NoReturn
from urllib.parse import urlsplit

import ray

REACH_SECONDS = 5
# The looks in a row, a second apart, that must fail.
MISSES = 3
# Left to itself, Ray waits for a minute in native code and then ends the process.
LAST_SECONDS = 30

_lost = threading.Event()


def reach(address: str) -> None:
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


def give_up(message: str) -> NoReturn:
    """Ends a process that nothing can interrupt. No file is left half written by that."""
    print(f"error: {message}", file=sys.stderr, flush=True)
    os._exit(1)


def leave_if_lost(code: int) -> None:
    """Without a head, Ray's threads can crash the interpreter as it shuts down."""
    if _lost.is_set():
        sys.stderr.flush()
        os._exit(code)


class Head:
    def __init__(self, address: str) -> None:
        self._address = address
        self._message = (
            f"the Ray cluster at {address} has lost its head node; "
            "the same command goes on from the games that are saved"
        )
        threading.Thread(target=self._watch, daemon=True).start()

    def check(self) -> None:
        if _lost.is_set():
            raise ConnectionError(self._message)

    def _watch(self) -> None:
        misses = 0
        while misses < MISSES:
            time.sleep(1)
            try:
                reach(self._address)
                misses = 0
            except ConnectionError:
                misses += 1
        # There is nobody to take leave of.
        atexit.unregister(ray.shutdown)
        _lost.set()
        time.sleep(LAST_SECONDS)
        give_up(self._message)
