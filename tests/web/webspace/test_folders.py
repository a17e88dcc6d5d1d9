from io import BytesIO
from zipfile import ZipFile

import pytest

from app.web.webspace.folders import Occupied, write_folder, zipped

FIRST = [("a/b/one.html", b"1"), ("a/two.html", b"2"), ("index.html", b"first")]


def held(folder):
    """Each file's content, and None for each folder."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in folder.rglob("*")
    }


def test_an_unpacked_zip_is_readable_by_all_and_counts_as_an_earlier_export(tmp_path):
    with ZipFile(BytesIO(zipped(FIRST, "website"))) as archive:
        assert {entry.external_attr >> 16 & 0o777 for entry in archive.infolist()} == {0o644}
        archive.extractall(tmp_path)
    assert write_folder([("index.html", b"new")], "website", tmp_path, prune=True) == 1
    assert held(tmp_path) == {"index.html": b"new", "skatliste-website.txt": b"index.html\n"}


def test_pruning_leaves_what_others_put_there(tmp_path):
    write_folder(FIRST, "website", tmp_path, prune=True)
    (tmp_path / "a/photo.jpg").write_bytes(b"theirs")
    write_folder(FIRST[2:], "website", tmp_path, prune=True)
    assert set(held(tmp_path)) == {"a", "a/photo.jpg", "index.html", "skatliste-website.txt"}


def test_without_pruning_old_files_stay_and_can_be_replaced_later(tmp_path):
    write_folder(FIRST, "app", tmp_path, prune=False)
    write_folder(FIRST[2:], "app", tmp_path, prune=False)
    assert held(tmp_path)["a/two.html"] == b"2"
    write_folder([("a/two.html", b"again")], "app", tmp_path, prune=False)
    assert held(tmp_path)["a/two.html"] == b"again"


@pytest.mark.parametrize("theirs", ["index.html", "a/two.html", "a"])
def test_a_file_of_someone_else_is_never_replaced(tmp_path, theirs):
    (tmp_path / theirs).parent.mkdir(exist_ok=True)
    (tmp_path / theirs).write_bytes(b"theirs")
    before = held(tmp_path)
    with pytest.raises(Occupied, match=theirs):
        write_folder(FIRST, "website", tmp_path, prune=True)
    assert held(tmp_path) == before


def test_one_kind_of_export_does_not_replace_the_other(tmp_path):
    write_folder(FIRST, "app", tmp_path, prune=False)
    with pytest.raises(Occupied):
        write_folder(FIRST, "website", tmp_path, prune=True)


def test_an_export_that_fails_halfway_changes_nothing(tmp_path):
    def failing():
        yield "index.html", b"new"
        raise LookupError

    write_folder(FIRST, "website", tmp_path, prune=True)
    before = held(tmp_path)
    with pytest.raises(LookupError):
        write_folder(failing(), "website", tmp_path, prune=True)
    assert held(tmp_path) == before


def test_an_edited_inventory_deletes_nothing_outside_the_folder(tmp_path):
    folder, outside = tmp_path / "site", tmp_path / "outside.txt"
    outside.write_text("kept")
    write_folder(FIRST, "website", folder, prune=True)
    with (folder / "skatliste-website.txt").open("ab") as inventory:
        inventory.write(f"../outside.txt\n{outside}\na\n".encode() + b"\xff\n")
    write_folder(FIRST, "website", folder, prune=True)
    assert outside.exists()
    assert held(folder)["a/b/one.html"] == b"1"
