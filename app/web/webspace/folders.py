"""Delivers an export's files as a ZIP, or into a folder."""

import codecs
import tempfile
import time
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

Files = Iterable[tuple[str, bytes]]
"""Each file's path within the export, with forward slashes, and its content."""

# A web server that runs as another user must be able to read what is unpacked.
_READABLE = 0o100644 << 16


class Occupied(Exception):
    """The folder has a file that the export would replace, and that no export of its kind wrote."""


def as_page(html: bytes) -> bytes:
    """With the byte order mark, which alone overrules a host that declares every page Latin-1."""
    return codecs.BOM_UTF8 + html


def zipped(files: Files, kind: str) -> bytes:
    archive = BytesIO()
    write_zip(files, kind, archive)
    return archive.getvalue()


def write_zip(files: Files, kind: str, target: IO[bytes]) -> None:
    """`kind` names the export's inventory, as for `write_folder`."""
    # With the time of day, since upload programs skip a file that seems no newer.
    now = time.localtime()[:6]
    with ZipFile(target, "w") as archive:
        for path, content in _with_inventory(files, kind):
            entry = ZipInfo(path, now)
            entry.external_attr = _READABLE
            archive.writestr(entry, content, ZIP_DEFLATED)


def write_folder(files: Files, kind: str, folder: Path, *, prune: bool) -> int:
    """Writes the files in their order, and returns their number.

    An inventory, `skatliste-<kind>.txt`, tells an earlier export's files from all others, which are
    never touched. With `prune`, those that the export no longer has are deleted. Nothing in the
    folder changes until every file is made.
    """
    folder.mkdir(parents=True, exist_ok=True)
    inventory = folder / _inventory_name(kind)
    earlier = set(
        inventory.read_text("utf-8", "replace").splitlines() if inventory.exists() else ()
    )
    _refuse_others(["index.html"], earlier, folder)
    with tempfile.TemporaryDirectory(prefix=".skatliste-", dir=folder) as name:
        made = {}
        for number, (path, content) in enumerate(files):
            made[path] = Path(name, str(number))
            made[path].write_bytes(content)
        _refuse_others(made, earlier, folder)
        # Written first, so that a run that is stopped halfway leaves only files that it knows.
        inventory.write_bytes(_inventory(earlier | made.keys()))
        for path, file in made.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            file.replace(folder / path)
    if prune:
        _delete(earlier - made.keys(), folder)
        inventory.write_bytes(_inventory(made))
    return len(made)


def _refuse_others(paths: Iterable[str], earlier: set[str], folder: Path) -> None:
    for path in paths:
        if path not in earlier and (folder / path).exists():
            raise Occupied(folder / path)
        for parent in Path(path).parents:
            if (folder / parent).is_file():
                raise Occupied(folder / parent)


def _delete(paths: set[str], folder: Path) -> None:
    """Also deletes the folders that this leaves empty.

    The paths are looked up among the folder's own files, since anyone can edit the inventory.
    """
    for file in list(folder.rglob("*")) if paths else ():
        inner = file.relative_to(folder)
        if inner.as_posix() in paths and file.is_file():
            file.unlink()
            for parent in inner.parents[:-1]:
                if not any((folder / parent).iterdir()):
                    (folder / parent).rmdir()


def _with_inventory(files: Files, kind: str) -> Iterator[tuple[str, bytes]]:
    paths = []
    for path, content in files:
        paths.append(path)
        yield path, content
    yield _inventory_name(kind), _inventory(paths)


def _inventory_name(kind: str) -> str:
    return f"skatliste-{kind}.txt"


def _inventory(paths: Iterable[str]) -> bytes:
    return "".join(f"{path}\n" for path in sorted(paths)).encode()
