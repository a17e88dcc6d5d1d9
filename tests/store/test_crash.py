import subprocess
import sys
from pathlib import Path

from tests.store.samples import herz

# Confirms five deals, and hangs in the sixth write when that has spilled onto the disk.
WRITER = """
import sys
from sqlalchemy import event
from app.rules import PassedDeal
from app.store import Store

url, token = sys.argv[1:]
store = Store(url)
for number in range(5):
    store.add_deal(token, PassedDeal(id=str(number)))
    print(number, flush=True)

@event.listens_for(store.database.engine, "commit")
def hang(connection):
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA cache_size = 1")
        connection.exec_driver_sql("INSERT INTO meta VALUES ('spill', zeroblob(500000))")
    print("writing", flush=True)
    sys.stdin.read()

store.add_deal(token, PassedDeal(id="unconfirmed"), key="last")
"""


def test_a_kill_in_mid_write_leaves_every_confirmed_deal(store, token):
    url = store.database.engine.url.render_as_string(hide_password=False)
    with subprocess.Popen(
        [sys.executable, "-c", WRITER, url, token],
        cwd=Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as writer:
        *confirmed, last = (writer.stdout.readline().strip() for _ in range(6))
        writer.kill()
    assert last == "writing"
    assert list(store.open(token).versions) == confirmed == list("01234")
    assert not store.add_deal(token, herz("unconfirmed"), key="last").repeated
