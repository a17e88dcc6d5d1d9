"""The event loop on Windows.

asyncio's default loop closes the listening socket when a client resets its connection before it is
accepted (https://github.com/python/cpython/issues/93821). The alternative, the selector loop,
handles only 512 sockets on Windows.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")

# Windows reports such a reset with this code, which Python does not map to ConnectionError.
_ERROR_NETNAME_DELETED = 64


async def accepted(accept: Callable[[], Awaitable[T]]) -> T:
    """Calls `accept` again whenever a client has reset its connection. Other errors are raised."""
    while True:
        try:
            return await accept()
        except ConnectionError:
            continue
        except OSError as error:
            if getattr(error, "winerror", None) != _ERROR_NETNAME_DELETED:
                raise


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            accept = super().accept
            return asyncio.ensure_future(accepted(lambda: accept(listener)))

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())
