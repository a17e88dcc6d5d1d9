"""The parts of `record.py`. They run with a release's checkout as the working directory."""

import json


def write(file, content, depth):
    """JSON with a line for each value at that depth, which keeps it short and easy to compare."""
    file.write_text(_lines(content, depth, "") + "\n", encoding="utf-8")


def _lines(value, depth, indent):
    if not (depth and value and isinstance(value, dict | list)):
        return json.dumps(value, ensure_ascii=False)
    inner = indent + " "
    if isinstance(value, list):
        ends, items = "[]", [_lines(item, depth - 1, inner) for item in value]
    else:
        ends = "{}"
        items = [f"{_lines(k, 0, '')}: {_lines(v, depth - 1, inner)}" for k, v in value.items()]
    return f"{ends[0]}\n{inner}" + f",\n{inner}".join(items) + f"\n{indent}{ends[1]}"
