"""The database, the backup and the files of a release keep opening, with nothing lost."""

import io
import shutil
import subprocess
from contextlib import closing, contextmanager

import pytest

from app import create_app
from app.settings import Settings
from tests.released import recorded, refuse
from tests.released.answers import differences
from tests.released.corrections import expected_reads
from tests.servers import CHECKOUT_COMMAND, ROOT, clean_environment


@contextmanager
def serving(settings):
    app = create_app(settings)
    app.testing = True
    with closing(app.extensions["store"]):
        yield app.test_client()


def replayed(client, exchanges):
    """Makes the recorded requests in their order, and tells how the answers differ."""
    for name, old in exchanges.items():
        headers = {"Idempotency-Key": old["key"]} if old["key"] else {}
        reply = client.open(old["path"], method=old["method"], json=old["body"], headers=headers)
        yield from differences(old["status"], reply.status_code, f"{name}: status")
        yield from differences(old["answer"], reply.json, f"{name}: answer")


def pages_that_fail(client, reads):
    for name, read in reads.items():
        links = read["answer"].get("links", {})
        for kind in sorted(links.keys() & {"edit", "view", "embed", "standings"}):
            if (status := client.get(links[kind]).status_code) != 200:
                yield f"{name}: the page `{kind}` answers {status}"


def test_the_database_gives_the_same_answers_and_takes_changes(release, tmp_path):
    settings = Settings(instance=shutil.copytree(release / "instance", tmp_path / "instance"))
    reads = expected_reads(release)
    with serving(settings) as client:
        breaks = [*replayed(client, reads), *pages_that_fail(client, reads)]
    # The second start finds it migrated, and reads what the first one has cached.
    with serving(settings) as client:
        breaks += [*replayed(client, reads), *replayed(client, recorded(release, "writes.json"))]
    refuse(dict.fromkeys(breaks))


def test_the_database_takes_a_group_with_an_import(release, tmp_path):
    settings = Settings(instance=shutil.copytree(release / "instance", tmp_path / "instance"))
    # Two players, so that the list has a placeholder.
    file = b"Datum;Spieler;Spielwert;Gewonnen\n08.01.2026;Anke;36;ja\n08.01.2026;Cem;20;nein"
    with serving(settings) as client:
        group = client.post("/api/v1/groups", json={"title": "Runde", "members": []}).json
        api = group["links"]["api"]
        state = client.post(f"{api}/import", data={"file": (io.BytesIO(file), "a.csv")}).json
        assert {one["name"]: one["total"] for one in state["standings"]} == {"Anke": 36, "Cem": -40}
        assert client.delete(f"{api}/imports/{state['import']['id']}").json["standings"] == []


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_the_backup_restores_to_the_same_answers(release, database, tmp_path, request):
    url = request.getfixturevalue(database).new_database() if database == "postgresql" else ""
    instance, backup = tmp_path / "instance", shutil.copy(release / "backup", tmp_path)
    environment = clean_environment(SKATLISTE_INSTANCE=instance, SKATLISTE_DATABASE_URL=url)
    subprocess.run([*CHECKOUT_COMMAND, "restore", backup], cwd=ROOT, env=environment, check=True)

    reads = expected_reads(release)
    url = url.replace("postgresql:", "postgresql+psycopg:")
    with serving(Settings(instance=instance, database_url=url)) as client:
        for read in reads.values():
            # A restore begins a new epoch.
            if epoch := read["answer"].pop("epoch", None):
                assert client.get(read["path"]).json["epoch"] != epoch
        refuse([*replayed(client, reads), *replayed(client, recorded(release, "writes.json"))])


def test_exported_files_import_to_the_same_list_and_result(release, client):
    reads, files, breaks = expected_reads(release), list(release.glob("exports/*")), []
    assert {file.suffix for file in files} == {".json", ".csv", ".xlsx"}
    for file in sorted(files):
        state = reads[file.stem]["answer"]
        upload = {"file": (io.BytesIO(file.read_bytes()), file.name)}
        document = client.post("/api/v1/import", data=upload).json
        result = client.post("/api/v1/score", json=document).json
        breaks += differences(state["list"], document, f"{file.name}: list")
        breaks += differences(state["result"], result, f"{file.name}: result")
    refuse(breaks)
