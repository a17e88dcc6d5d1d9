"""Without Windows: asyncio's own accepting loop, on a proactor that only plays its part."""

import asyncio
import errno
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from unittest.mock import Mock

import pytest

from app.server.windows import accepted
from tests.loops import run_async


def network_name_deleted():
    error = OSError(errno.EINVAL, "The specified network name is no longer available")
    error.winerror = 64
    return error


async def serving(fault):
    """Whether the listener is open, and how many it has served, after a fault and a good client."""
    outcomes = asyncio.Queue()
    for outcome in (fault, (Mock(), "a phone")):
        outcomes.put_nowait(outcome)

    async def accept():
        if isinstance(outcome := await outcomes.get(), OSError):
            raise outcome
        return outcome

    loop = Mock(call_soon=asyncio.get_running_loop().call_soon, _accept_futures={}, _debug=False)
    loop.is_closed.return_value = False
    loop._proactor.accept = lambda _: asyncio.ensure_future(accepted(accept))
    with socket.socket() as listener:
        BaseProactorEventLoop._start_serving(loop, Mock(), listener)
        for _ in range(20):
            await asyncio.sleep(0)
        return listener.fileno() != -1, loop._make_socket_transport.call_count


@pytest.mark.parametrize(
    "reset", [network_name_deleted(), ConnectionResetError(), ConnectionAbortedError()]
)
def test_the_listener_survives_a_reset_connection(reset):
    assert run_async(serving(reset)) == (True, 1)


def test_a_fault_of_the_listener_itself_is_not_tried_again():
    assert run_async(serving(OSError(errno.EBADF, "closed"))) == (False, 0)
