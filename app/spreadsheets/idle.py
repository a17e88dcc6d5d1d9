"""The members whom a group's table lists although they have not played."""

from app.language import phrase
from app.spreadsheets.cells import key, spellings
from app.spreadsheets.reading import Reading

_EVENINGS = phrase("Abende")


def idle_members(reading: Reading) -> list[str]:
    """The names that have no result, and a 0 under "Abende", as in our own table."""
    lines = reading.sheet.lines
    header = next((line for line in lines if line.number == reading.header), None)
    if header is None or reading.roles.count("name") != 1 or "evening" not in reading.roles:
        return []
    titles = spellings(_EVENINGS)
    evenings = next((at for at, title in enumerate(header.cells) if key(title) in titles), None)
    if evenings is None:
        return []
    name = reading.roles.index("name")
    results = [at for at, role in enumerate(reading.roles) if role == "evening"]
    return [
        line.at(name)
        for line in lines
        if line.number > header.number
        and line.at(name)
        and line.at(evenings) == "0"
        and not any(map(line.at, results))
    ]
