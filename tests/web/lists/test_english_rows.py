"""The reading page's cached rows are in the reader's language."""


def test_readers_of_two_languages_do_not_share_rows(client):
    links = client.post("/api/v1/lists", json={"players": ["Lena", "Tom", "Mia"]}).json["links"]
    for _ in range(3):
        client.post(links["api"] + "/deals", json={"kind": "passed"})
    german, english = (client.get(f"{links['view']}?lang={code}").text for code in ("de", "en"))
    assert "Lena hat gegeben." in german
    assert "Lena dealt." in english
    assert "hat gegeben." not in english
