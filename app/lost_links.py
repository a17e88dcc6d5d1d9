"""What `skatliste links` prints."""

from collections.abc import Sequence

from app.store.finding import Found

_LOCAL = "http://127.0.0.1:8000"
_MOST_NAMES = 8


def report(found: Sequence[Found], public_url: str) -> str:
    parts = [_description(one, public_url or _LOCAL) for one in found]
    if not public_url:
        parts.append(f"SKATLISTE_PUBLIC_URL is not set: put your address in place of {_LOCAL}.")
    return "\n\n".join(parts)


def _kind_and_paths(found: Found) -> tuple[str, str, str]:
    if found.is_group:
        return "Group", "runde", "runde"
    if found.is_competition:
        return "Competition", "turnier", "tabelle"
    return "List", "liste", "ansehen"


def _description(found: Found, root: str) -> str:
    kind, edit, view = _kind_and_paths(found)
    names = ", ".join(found.names[:_MOST_NAMES])
    if more := len(found.names[_MOST_NAMES:]):
        names += f" and {more} more"
    dates = " to ".join(map(str, sorted({found.dates[0], found.dates[-1]})))
    lines = [
        f"{kind}: {found.title or '(no title)'}",
        f"  Date:    {dates} (last used {found.changed_at:%Y-%m-%d %H:%M} UTC)",
        f"  Players: {names}",
        f"  Writes:  {root}/{edit}/{found.edit_token}",
        f"  Reads:   {root}/{view}/{found.view_token}",
    ]
    # Mask control characters, so that a name cannot send escape codes to the terminal or fake a
    # line of this report.
    return "\n".join("".join(c if c.isprintable() else "?" for c in line) for line in lines)
