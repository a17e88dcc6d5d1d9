import brotli
import pytest

from app.web.common.release import release


def test_files_are_compressed_and_kept_for_good(client):
    served = client.get(f"/static/{release()}/css/base,pad.css", headers={"Accept-Encoding": "br"})
    assert ".pad{" in brotli.decompress(served.data).decode()
    assert "immutable" in served.headers["Cache-Control"]


@pytest.mark.parametrize(
    "path", ["old/css/base.css", "{}/css/none.css", "{}/fonts/a.ttf", "{}/js/a"]
)
def test_other_releases_and_files_are_not_found(client, path):
    assert client.get(f"/static/{path.format(release())}").status_code == 404


@pytest.mark.parametrize(("colour", "deep"), [("003366", "#003366"), ("ffff00", "#666600")])
def test_a_clubs_colour_is_darkened_only_as_far_as_needed(client, colour, deep):
    assert f"--deep:{deep}" in client.get(f"/farbe/{colour}.css").text
