import pytest


@pytest.fixture
def state(client):
    deal = {"id": "a", "declarer": 0, "game": "herz", "spitzen": 2, "augen": 75}
    reply = client.post("/api/v1/lists", json={"players": ["Lena", "Tom", "Mia"], "deals": [deal]})
    assert reply.status_code == 201
    return reply.json


@pytest.fixture
def api(state):
    return state["links"]["api"]
