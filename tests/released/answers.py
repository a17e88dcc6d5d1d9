"""Compares today's JSON with a release's."""


def differences(released, today, path=""):
    """One line for each value that is gone or has changed. Today's objects may have more keys."""
    if isinstance(released, dict) and isinstance(today, dict):
        for key, value in released.items():
            if key in today:
                yield from differences(value, today[key], f"{path}.{key}")
            else:
                yield f"{path}.{key}: is gone"
    elif isinstance(released, list) and isinstance(today, list):
        if len(released) != len(today):
            yield f"{path}: had {len(released)} entries and has {len(today)}"
        for index, pair in enumerate(zip(released, today, strict=False)):
            yield from differences(*pair, f"{path}.{index}")
    elif released != today or isinstance(released, bool) != isinstance(today, bool):
        yield f"{path}: was {released!r} and is {today!r}"
