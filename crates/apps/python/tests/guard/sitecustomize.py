"""Loaded by every Python process of the Ray tests. It refuses and records any address but
loopback, before the socket is used."""

import os
import sys

ADDRESS_IN = {"socket.bind": 1, "socket.connect": 1, "socket.sendto": 1, "socket.getaddrinfo": 0}


def audit(event, arguments):
    if event not in ADDRESS_IN:
        return
    address = arguments[ADDRESS_IN[event]]
    if event != "socket.getaddrinfo" and not isinstance(address, tuple):
        return
    host = address[0] if isinstance(address, tuple) else address
    # Ray binds to port 0 of any address, without listening, to find a free port.
    if host not in ("127.0.0.1", "::1", "localhost") and address != ("", 0):
        with open(os.environ["REFUSED_ADDRESSES"], "a") as log:
            print(event, address, sys.argv[0], file=log)
        raise PermissionError(f"{host} is not loopback")


sys.addaudithook(audit)
