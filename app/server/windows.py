"""The event loop on Windows.

asyncio's own closes the listening socket when a client resets its connection before it is accepted
(https://github.com/python/cpython/issues/93821). Its other loop takes only 512 sockets there.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")

# Python has no exception of its own for this reset.
_ERROR_NETNAME_DELETED = 64


async def accepted(accept: Callable[[], Awaitable[T]]) -> T:
    """The first connection whose client is still there. A fault of the listener is raised."""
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
