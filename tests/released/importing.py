"""Imports modules by both statements, and prints those that fail.

    python -m tests.released.importing import|from MODULE...

It runs in a process of its own, since a module that is loaded already hides a path that works only
after another import. The first argument says which statement is tried first.
"""

import sys


def _imported(statement, path):
    package, _, name = path.rpartition(".")
    scope = {}
    if statement == "from" and package:
        exec(f"from {package} import {name} as found", scope)
    else:
        exec(f"import {path}\nfound = {path}", scope)
    return scope["found"]


def breaks(first, paths):
    for path in paths:
        found = []
        for statement in (first, "from" if first == "import" else "import"):
            try:
                found.append(_imported(statement, path))
            except (ImportError, AttributeError) as error:
                yield f"{path}: fails by `{statement}` ({error})"
                break
        else:
            if any(module is not sys.modules.get(path) for module in found):
                yield f"{path}: its package has something else under that name"


if __name__ == "__main__":
    for line in breaks(sys.argv[1], sys.argv[2:]):
        print(line)
