"""The commands `montano` and `montano-ray`."""

import signal
import sys
from importlib.util import find_spec

from . import _native


def main() -> int:
    # Python's own handler would only take note, while the command runs on.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.main(sys.argv)


def ray_main() -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Standard output is for the command's results, and Ray prints its remarks there.
    sys.stdout = sys.stderr
    code = _native.cluster_main(sys.argv, _connect)
    if head := sys.modules.get(f"{__package__}._cluster.head"):
        head.leave_if_lost(code)
    return code


def _connect(address: str | None, cores: int) -> object:
    if find_spec("ray") is None:
        raise ImportError("montano-ray needs Ray: install montano[ray]")
    from ._cluster import connect  # noqa: PLC0415

    return connect(address, cores)


if __name__ == "__main__":
    sys.exit(main())
