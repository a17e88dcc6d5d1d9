"""The list document and its result as JSON: one shape for the API, the database and files."""

from app import old_names
from app.documents.from_json import read, read_deal, read_list
from app.documents.refusals import UnreadableJsonError
from app.documents.to_json import deal_json, head_json, list_json, plain, result_json, rules_patch

__all__ = [
    "UnreadableJsonError",
    "deal_json",
    "head_json",
    "list_json",
    "plain",
    "read",
    "read_deal",
    "read_list",
    "result_json",
    "rules_patch",
]

old_names.serve_in(__name__)
