import json
import re

import pytest

from app.store.lists.heads import PATCHABLE
from app.web.lists.api.models import State


@pytest.fixture
def document(client):
    return client.get("/api/v1/openapi.json").json


def test_every_api_route_is_described(app, document):
    routes = {
        (re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule), method.lower())
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if rule.rule.startswith("/api/")
    }
    assert routes == {(path, method) for path, item in document["paths"].items() for method in item}


def test_every_reference_resolves(document):
    references = set(re.findall(r'"\$ref": "([^"]+)"', json.dumps(document)))
    schemas = {f"#/components/schemas/{name}" for name in document["components"]["schemas"]}
    assert references == schemas


def test_the_described_patch_is_the_one_that_the_store_takes(document):
    assert set(document["components"]["schemas"]["HeadPatch"]["properties"]) == set(PATCHABLE)


def test_real_states_have_the_described_shape(client):
    deal = {"declarer": 0, "game": "herz", "spitzen": 2, "augen": 75}
    document = {"players": ["Lena", "Tom", "Mia"], "deals": [deal]}
    state = client.post("/api/v1/lists", json=document).json
    written = client.post(f"{state['links']['api']}/deals", json={"kind": "passed"})
    for reply in (written, client.get(state["links"]["view_api"])):
        assert State.model_validate_json(reply.data).revision == 2
