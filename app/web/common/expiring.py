"""With SKATLISTE_DELETE_AFTER_DAYS: records the use of links, and hourly deletes what is unused."""

import logging
import threading
import time

from flask import Flask, Response, request

from app.cache import Cache
from app.store import Unavailable, expiry
from app.store.access import is_token
from app.store.database import Database, failure

_log = logging.getLogger("app.expiry")
_SWEEP_SECONDS = 3600
_LONGEST_PAUSE_SECONDS = 600
_REMEMBERED_LINKS = 10_000


def install(app: Flask, database: Database, days: int) -> None:
    expiry.set_period(database, days)
    if not days:
        return

    noted: Cache[str, bool] = Cache(_REMEMBERED_LINKS, seconds=expiry.NOTED_EVERY.total_seconds())

    @app.after_request
    def note_use(response: Response) -> Response:
        token = (request.view_args or {}).get("token", "")
        if response.status_code < 400 and is_token(token) and not noted.get(token):
            try:
                expiry.note_use(database, token)
                noted.put(token, True)
            except Unavailable as error:
                # Only log it, so that lists can still be read when the disk is full.
                _log.error("A link's use was not noted: %s", failure(error))
        return response

    threading.Thread(target=_keep_sweeping, args=(database, days), daemon=True).start()


def _keep_sweeping(database: Database, days: int) -> None:
    """Advances the expiry clock and sweeps. Time is the sum of the sleeps, not the system clock."""
    reading, pause, slept, next_sweep = None, 0, 0, 0
    while True:
        try:
            reading = expiry.count(database, days, pause, reading)
            if slept >= next_sweep:
                next_sweep = slept + _SWEEP_SECONDS
                if gone := expiry.sweep(database, days):
                    _log.warning("Deleted after %d days without use: %d", days, gone)
        except Unavailable as error:
            # While the database is down no use can be recorded either, so this time is not counted.
            _log.error("Unused lists wait for the next sweep: %s", failure(error))
        # Pauses start short and grow, so that even a process that is killed early has counted most
        # of its running time.
        pause = min(1 + slept // 10, _LONGEST_PAUSE_SECONDS)
        time.sleep(pause)
        slept += pause
