"""Games as Ray tasks. Rust decides what the tasks are and checks their results."""

import os

# Ray reads these when it is imported. Without the second, it asks for a route to a public DNS
# server to find this machine's address, and a local Ray listens there and not on loopback.
os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
# Under `uv run`, Ray would send the working directory to every node, data and all.
os.environ["RAY_ENABLE_UV_RUN_RUNTIME_ENV"] = "0"

from .session import join, start  # noqa: E402
from .tasks import Cluster  # noqa: E402


def connect(address: str | None, cores: int) -> Cluster:
    if address is None:
        start(cores)
    else:
        join(address)
    return Cluster()
