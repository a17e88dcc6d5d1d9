"""What the terminal shows at the start: where to open the app, and a QR code for phones."""

import io
from ipaddress import IPv4Address, ip_address

import ifaddr
import segno

# Adapters of containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot reach.
_VIRTUAL = (
    *("br-", "bridge", "docker", "hyper-v", "lxc", "lxd", "podman", "tailscale", "tap", "tun"),
    *("utun", "vbox", "veth", "virbr", "virtualbox", "vmnet", "vmware", "wg"),
)


def greeting(host: str, port: int, public_url: str = "") -> str:
    """The text for a server bound to the IP address `host`."""
    bound = ip_address(host)
    own = "127.0.0.1" if bound.is_unspecified else host
    lines = [f"Skatliste is running at {_url(own, port)} (Ctrl+C stops it)"]
    if public_url:
        lines.append(f"Its public address, to which all links lead, is {public_url}/")
    elif bound.is_loopback:
        lines.append("To let in phones on the same network, start with --host 0.0.0.0")
    else:
        hosts = _network_hosts() if bound.is_unspecified else [host]
        lines += _for_phones([_url(each, port) for each in hosts])
    return "\n".join(lines)


def _for_phones(urls: list[str]) -> list[str]:
    if not urls:
        return ["This computer is on no network, so no phone can reach it yet."]
    best, *others = urls
    code = io.StringIO()
    segno.make_qr(best).terminal(code, compact=True)
    return [
        f"On phones in the same network, open {best} or scan:",
        code.getvalue(),
        *(f"If that does not open, try {url}" for url in others),
        "Links that you share work on other devices only if you opened this address yourself.",
    ]


def _network_hosts() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be its Wi-Fi first. Sends no packet."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), IPv4Address(adapter_ip.ip))
        for adapter in ifaddr.get_adapters()
        for adapter_ip in adapter.ips
        if adapter_ip.is_IPv4
    ]
    found.sort(key=lambda each: (each[0], each[1].is_link_local, not each[1].is_private))
    return [str(address) for _, address in found if not address.is_loopback]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
