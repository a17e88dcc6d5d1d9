from pathlib import Path

import pytest

from tests.store.samples import KEY, herz, new_list


@pytest.fixture
def configuration():
    return {}


@pytest.mark.parametrize(
    ("pragma", "value"),
    [
        ("synchronous", 2),
        ("journal_mode", "truncate"),
        ("foreign_keys", 1),
        ("fullfsync", 1),
        ("temp_store", 2),
    ],
)
def test_sqlite_is_set_for_safety(other_process, pragma, value):
    # The tests' own store is told not to wait for the disk.
    with other_process.database.connected() as connection:
        assert connection.exec_driver_sql(f"PRAGMA {pragma}").scalar() == value


def test_a_deleted_list_leaves_no_words_or_links_on_disk(store):
    stored = store.create(new_list(title="Geheimtreffen"), KEY)
    store.add_deal(stored.edit_token, herz(note="Gemogelt"), key=KEY)
    folder = Path(store.database.engine.url.database).parent
    words = ["Geheimtreffen", "Gemogelt", "Lena", KEY, stored.edit_token, stored.view_token]

    def on_disk():
        content = b"".join(file.read_bytes() for file in folder.glob("*.sqlite3*"))
        return [word for word in words if word.encode() in content]

    assert on_disk() == words
    store.delete_list(stored.edit_token, KEY)
    assert on_disk() == []
