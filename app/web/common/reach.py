"""From where an address can be opened, as far as the address itself tells."""

import ipaddress
from typing import Literal
from urllib.parse import urlsplit

Reach = Literal["computer", "network", "internet"]

# Names that are reserved for local networks, and those that routers commonly hand out.
_LOCAL_ENDINGS = (
    *(".local", ".internal", ".home.arpa", ".localdomain"),
    *(".lan", ".home", ".fritz.box", ".speedport.ip"),
)


def reach(url: str) -> Reach:
    """Nothing is looked up, so a public name for a private address counts as "internet"."""
    host = (urlsplit(url).hostname or "").rstrip(".")
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        if host in {"localhost", "localhost.localdomain"} or host.endswith(".localhost"):
            return "computer"
        return "network" if "." not in host or host.endswith(_LOCAL_ENDINGS) else "internet"
    if isinstance(address, ipaddress.IPv6Address):
        address = address.ipv4_mapped or address
    if address.is_loopback or address.is_unspecified:
        return "computer"
    return "internet" if address.is_global else "network"
