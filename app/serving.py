"""The HTTP server: waitress, set up for a hall full of polling phones."""

import errno
import logging
import signal
import socket
import sys
from wsgiref.types import WSGIApplication

from waitress.server import create_server

from app.greeting import greeting

# With their files they stay below the 10,240 that macOS allows a process.
_CONNECTIONS = 3000
# A connection can also hold a spooled request and a spooled response.
_FILES_PER_CONNECTION = 3
# Waitress reads a whole body before the app sees it. The app refuses anything past its own, lower
# limit with a proper message; this one keeps absurd uploads off the disk.
_SPOOLED_BYTES = 32 * 1024 * 1024


class CannotListen(Exception):
    """The host or port is not to be had. The message says what to do."""


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, ValueError) as error:
        raise CannotListen(_advice(error, host, port)) from error


def serve(application: WSGIApplication, listener: socket.socket) -> None:
    """Answer requests until Ctrl+C or SIGTERM."""
    # It warns whenever a request waits for a thread, which is the normal state of a busy evening.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        application,
        sockets=[listener],
        ident="Skatliste",
        threads=8,
        connection_limit=_connection_limit(),
        asyncore_use_poll=True,
        max_request_body_size=_SPOOLED_BYTES,
    )
    # Waitress lets its threads finish on SystemExit, and a container's first process would
    # otherwise ignore the signal.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    host, port = listener.getsockname()[:2]
    # A log file in a legacy encoding has no block characters for the QR code.
    encoding = sys.stdout.encoding
    print(greeting(host, port).encode(encoding, "replace").decode(encoding), flush=True)
    server.run()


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


def _connection_limit() -> int:
    """As many connections as the system lets this process keep, after asking for more files."""
    if sys.platform == "win32":
        # Windows has no poll(), and its select() takes 512 sockets.
        return 500
    import resource

    files, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _CONNECTIONS * _FILES_PER_CONNECTION
    if ceiling != resource.RLIM_INFINITY:
        wanted = min(wanted, ceiling)
    if files != resource.RLIM_INFINITY and files < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))
    return wanted // _FILES_PER_CONNECTION
