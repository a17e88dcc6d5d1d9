import io

import ifaddr
import pytest
import segno

from app.server.greeting import greeting


@pytest.fixture
def adapters(monkeypatch):
    def plug_in(**addresses):
        found = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in addresses.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return plug_in


def qr_code(url):
    code = io.StringIO()
    segno.make_qr(url).terminal(code, compact=True)
    return code.getvalue()


@pytest.mark.parametrize(("host", "url"), [("127.0.0.1", "127.0.0.1:80"), ("::1", "[::1]:80")])
def test_on_loopback_it_says_how_to_let_phones_in(host, url):
    text = greeting(host, 80)
    assert f"running at http://{url} " in text
    assert "--host 0.0.0.0" in text
    assert "█" not in text


def test_the_qr_code_is_for_the_wifi_and_other_adapters_follow(adapters):
    adapters(
        lo="127.0.0.1",
        docker0="172.17.0.1",
        eth0="169.254.3.4",
        eth1=("fe80::1", 0, 2),
        wlan0="192.168.178.20",
    )
    text = greeting("0.0.0.0", 8000)
    assert "running at http://127.0.0.1:8000 " in text
    assert "open http://192.168.178.20:8000 " in text
    assert qr_code("http://192.168.178.20:8000") in text
    assert "try http://172.17.0.1:8000" in text
    assert "try http://127" not in text


def test_a_chosen_address_is_the_only_one_offered(adapters):
    adapters(wlan0="192.168.178.20", eth0="10.0.0.5")
    text = greeting("10.0.0.5", 8000)
    assert qr_code("http://10.0.0.5:8000") in text
    assert "192.168" not in text


def test_without_a_network_it_says_so(adapters):
    adapters(lo="127.0.0.1")
    assert "no network" in greeting("0.0.0.0", 8000)


def test_a_public_address_takes_the_place_of_the_local_ones():
    assert greeting("0.0.0.0", 8000, "https://example.org/skat").splitlines()[1:] == [
        "Its public address, to which all links lead, is https://example.org/skat/"
    ]
