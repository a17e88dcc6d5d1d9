"""The OpenAPI 3.1 description, generated from the routes and their models."""

import re
from http import HTTPStatus
from typing import Any

from flask import Blueprint, Response, current_app
from pydantic import TypeAdapter
from pydantic_core import to_json
from werkzeug.routing import Rule

from app.web.common.api.description import Description, described
from app.web.common.api.models import Refusal
from app.web.common.links import absolute

blueprint = Blueprint("api_openapi", __name__)

Json = dict[str, Any]

_ARGUMENT = re.compile(r"<(?:[^:>]+:)?([^>]+)>")
_UPLOAD = {
    "type": "object",
    "properties": {"file": {"type": "string", "contentMediaType": "application/octet-stream"}},
    "required": ["file"],
}
_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "A long random text. A repeat changes nothing and is answered as a success.",
    "schema": {"type": "string"},
}


@blueprint.get("/openapi.json")
@described("This description.", answers={200: "application/json"})
def get_description() -> Response:
    if "openapi" not in current_app.extensions:
        current_app.extensions["openapi"] = _document()
    servers = [{"url": absolute("").rstrip("/")}]
    document = {**current_app.extensions["openapi"], "servers": servers}
    return Response(to_json(document), mimetype="application/json")


def _document() -> Json:
    routes: list[tuple[Rule, Description]] = [
        (rule, description)
        for rule in current_app.url_map.iter_rules()
        if (description := getattr(current_app.view_functions[rule.endpoint], "description", None))
    ]
    bodies = [body for _, route in routes for body in (route.takes, *route.answers.values())]
    models: list[Any] = [body for body in (*bodies, Refusal) if not isinstance(body, str | None)]
    found, definitions = TypeAdapter.json_schemas(
        [(model, "validation", TypeAdapter(model)) for model in dict.fromkeys(models)],
        ref_template="#/components/schemas/{model}",
    )
    schemas: dict[object, Json] = {model: schema for (model, _), schema in found.items()}
    paths: dict[str, Json] = {}
    for rule, description in routes:
        path = paths.setdefault(_ARGUMENT.sub(r"{\1}", rule.rule), {})
        for method in (rule.methods or set()) - {"HEAD", "OPTIONS"}:
            path[method.lower()] = _operation(rule, description, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Skatliste", "version": "1"},
        "paths": paths,
        "components": {"schemas": definitions["$defs"]},
    }


def _operation(rule: Rule, route: Description, schemas: dict[object, Json]) -> Json:
    parameters: list[Json] = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
        for name in _ARGUMENT.findall(rule.rule)
    ]
    parameters += [
        {
            "name": name,
            "in": "query",
            "description": text,
            "schema": TypeAdapter(kind).json_schema(),
        }
        for name, (kind, text) in route.query.items()
    ]
    if route.idempotent:
        parameters.append(_IDEMPOTENCY_KEY)
    answers = {**dict.fromkeys(_refusals(rule, route), Refusal), **route.answers}
    operation = {
        "operationId": rule.endpoint.rpartition(".")[2],
        "summary": route.summary,
        "parameters": parameters,
        "responses": {
            str(status): {"description": HTTPStatus(status).phrase, **_content(body, schemas)}
            for status, body in sorted(answers.items())
        },
    }
    if route.takes:
        return {**operation, "requestBody": {"required": True, **_content(route.takes, schemas)}}
    return operation


def _refusals(rule: Rule, route: Description) -> list[int]:
    statuses = list(route.refuses)
    if route.takes:
        statuses += [400, 413, 422]
    if rule.arguments:
        statuses += [403, 404, 409, 503] if route.idempotent else [404, 503]
    if route.idempotent and "/v1/lists/" in rule.rule:
        statuses.append(423)
    return statuses


def _content(body: object, schemas: dict[object, Json]) -> Json:
    if body is None:
        return {}
    if isinstance(body, str):
        return {"content": {body: {"schema": _UPLOAD} if body == "multipart/form-data" else {}}}
    return {"content": {"application/json": {"schema": schemas[body]}}}
