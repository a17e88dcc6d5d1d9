import http.client
import itertools
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from tests.servers import PATIENCE_SECONDS, Server


@pytest.mark.programs
def test_a_server_killed_among_8_saving_phones_keeps_every_confirmed_deal():
    confirmed, sent, busy = [], [], threading.Event()

    def save(deal_id):
        return server.json("POST", f"{api}/deals", {"id": deal_id, "kind": "passed"})

    def keep_saving(phone):
        with suppress(OSError, http.client.HTTPException):
            for number in itertools.count():
                sent.append(deal_id := f"{phone}-{number}")
                save(deal_id)
                confirmed.append(deal_id)
                if len(confirmed) >= 30:
                    busy.set()

    with Server(SKATLISTE_RATE_LIMIT="false") as server, ThreadPoolExecutor(8) as phones:
        state = server.json("POST", "/api/v1/lists", {"players": ["Lena", "Tom", "Mia"]})
        api = state["links"]["api"]
        saving = phones.map(keep_saving, range(8))
        busy.wait(PATIENCE_SECONDS)
        server.kill()
        list(saving)
        server.start()
        assert len(confirmed) >= 30
        assert set(server.json("GET", api)["versions"]) >= set(confirmed)
        for deal_id in set(sent) - set(confirmed):
            state = save(deal_id)
        assert sorted(deal["id"] for deal in state["list"]["deals"]) == sorted(sent)
