"""The HTTP server: uvicorn, set up for a hall full of polling phones."""

import errno
import gc
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import uvicorn
from flask import Flask

from app.server.gateway import Gateway
from app.server.greeting import greeting
from app.server.lanes import THREADS
from app.server.upgrades import DecliningUpgrades

# Each phone's connection takes a file descriptor. This is the most that macOS allows a process.
_OPEN_FILES = 10_240
# The keep-alive timeout. It is longer than a background tab's pause between polls, and longer than
# a proxy keeps an idle connection.
_IDLE_SECONDS = 130
# The interpreter's thread switch interval. A save releases the GIL at every query, and holds its
# database lock while it waits to get the GIL back. With Python's default, each wait takes 5 ms.
_SWITCH_SECONDS = 0.001
# Garbage collection pauses every request, so young objects are collected often, in small batches: a
# batch of 20,000 took 70 ms under the load of a full hall. Full collections are made rare.
_COLLECTION_THRESHOLDS = (1000, 3, 500)


class CannotListen(Exception):
    """The server cannot listen on that host and port. The message says what to do."""


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, gateway: Gateway) -> None:
        super().__init__(config)
        self._gateway = gateway

    async def main_loop(self) -> None:
        with self._gateway.listening():
            await super().main_loop()
        # The shutdown that follows waits for every open request, so answer the held ones now.
        self._gateway.stop_holding()


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, ValueError) as error:
        raise CannotListen(_advice(error, host, port)) from error


def serve(application: Flask, listener: socket.socket, public_url: str = "") -> None:
    """Answer requests until Ctrl+C or SIGTERM."""
    _allow_more_files()
    sys.setswitchinterval(_SWITCH_SECONDS)
    # Everything loaded so far lives as long as the process. Exempt it from garbage collection,
    # where scanning it would stall every request.
    gc.freeze()
    gc.set_threshold(*_COLLECTION_THRESHOLDS)
    # TCP keepalive closes the connections of phones that have dropped off the network.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    # Uvicorn finishes its requests and then raises the signal again. Treat that as a normal exit.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    host, port = listener.getsockname()[:2]
    print(greeting(host, port, public_url), flush=True)
    with ThreadPoolExecutor(THREADS, "request") as threads, suppress(KeyboardInterrupt):
        gateway = Gateway(application, threads)
        config = uvicorn.Config(
            gateway,
            interface="asgi3",
            http=DecliningUpgrades,
            loop="app.server.windows:new_loop" if sys.platform == "win32" else "auto",
            lifespan="off",
            ws="none",
            log_config=None,
            # An access log would record the secret tokens in the paths.
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_keep_alive=_IDLE_SECONDS,
            timeout_graceful_shutdown=5,
        )
        _Server(config, gateway).run([listener])


def _advice(error: Exception, host: str, port: int) -> str:
    code = getattr(error, "errno", None)
    if code == errno.EADDRINUSE:
        return (
            f"Port {port} is already in use. Is Skatliste running in another window? "
            "Stop it, or choose another port with --port."
        )
    if code == errno.EACCES:
        return f"This user may not open port {port}. Choose one above 1023 with --port."
    return (
        f"Cannot listen on {host}: {error}. "
        "Use --host 127.0.0.1 for this computer alone, or --host 0.0.0.0 for its network."
    )


def _allow_more_files() -> None:
    if sys.platform != "win32":
        import resource

        files, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if ceiling == resource.RLIM_INFINITY else min(_OPEN_FILES, ceiling)
        if files != resource.RLIM_INFINITY and files < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))
