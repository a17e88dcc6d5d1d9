"""Records what a release stores, and what it answers for that.

instance/       the instance folder of its stopped server
backup          its backup of the same moment
exports/        lists as JSON, CSV and XLSX, each named after its state in reads.json
reads.json      requests to that database, with their answers
writes.json     later changes and repeated requests, with the lasting parts of their answers
storage.json    a phone's IndexedDB and localStorage
phone.json      what the phone showed, and what it sent when the network came back
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from tests.released import ORIGIN, storage
from tests.released.recording import phone, write
from tests.released.recording.content import Content, headers
from tests.servers import CHECKOUT_COMMAND, Server, clean_environment

# A new change brings its own time, and the rest only repeats what `reads.json` holds.
_LASTING = {"error", "id", "revision", "versions", "list", "players", "standings", "kitty_cents"}


def _answered(server, asked):
    reply = server.request(asked["method"], asked["path"], asked["body"], headers(asked))
    answer = json.loads(reply.body)
    # Programs go by a refusal's code. Its wording is free to change.
    answer.get("error", {}).pop("message", None)
    return {**asked, "status": reply.status, "answer": answer}


def _written(server, asked):
    done = _answered(server, asked)
    lasting = {key: value for key, value in done["answer"].items() if key in _LASTING}
    if "result" in done["answer"]:
        lasting["result"] = {"players": done["answer"]["result"]["players"]}
    return done | {"answer": lasting}


def _export(server, lists, folder):
    folder.mkdir()
    for name, api in lists.items():
        view = server.json("GET", api)["links"]["view"]
        for ending in ("json", "csv", "xlsx"):
            reply = server.request("GET", f"{view}/liste.{ending}")
            assert reply.status == 200
            (folder / f"{name}.{ending}").write_bytes(reply.body)


def _copy_database(server, release):
    environment = clean_environment(**server.environment)
    subprocess.run([*CHECKOUT_COMMAND, "backup", release / "backup"], env=environment, check=True)
    server.stop()
    shutil.copytree(server.instance, release / "instance")
    server.start()


def record(release):
    with (
        Server(cwd=Path.cwd(), SKATLISTE_RATE_LIMIT="false") as server,
        phone.opened(server) as page,
    ):

        def keep(name, content, depth):
            write(
                release / name, json.loads(json.dumps(content).replace(server.url, ORIGIN)), depth
            )

        content = Content(server)
        shown = phone.play(page, server, content.competition)
        keep("storage.json", storage.dump(page), depth=6)
        keep("reads.json", {k: _answered(server, v) for k, v in content.reads.items()}, depth=3)
        _export(server, content.lists, release / "exports")
        _copy_database(server, release)
        keep("phone.json", shown | phone.reconnect(page, server, shown), depth=2)
        keep("writes.json", {k: _written(server, v) for k, v in content.writes.items()}, depth=3)


if __name__ == "__main__":
    record(Path(sys.argv[1]))
