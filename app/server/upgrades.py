"""Serves a request that offers another protocol as plain HTTP/1.1.

`curl --http2` and Java's client send `Upgrade: h2c`. The httptools parser treats everything after
such a request's headers as data of the new protocol, so the body would be lost.
"""

from collections.abc import Callable
from typing import Any

from httptools import HttpParserUpgrade, HttpRequestParser
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol


class DecliningUpgrades(HttpToolsProtocol):
    """Ignores a request with an `Upgrade` header, and then parses it again without that header."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._use_new_parser()

    def on_headers_complete(self) -> None:
        if not self._is_offer():
            super().on_headers_complete()

    def on_message_complete(self) -> None:
        if not self._is_offer():
            super().on_message_complete()

    def _is_offer(self) -> bool:
        return self.parser.should_upgrade() and self.parser.get_method() != b"CONNECT"

    def _use_new_parser(self) -> None:
        self.parser = parser = _Parser(self)
        parser.set_dangerous_leniencies(lenient_data_after_close=True)
        parser.on_upgrade = self._parse_again

    def _parse_again(self, rest: bytes) -> None:
        if not self._is_offer():
            return
        method, version = self.parser.get_method(), self.parser.get_http_version().encode()
        headers = (b"%s: %s\r\n" % header for header in self.headers if header[0] != b"upgrade")
        preamble = b"%s %s HTTP/%s\r\n%s\r\n" % (method, self.url, version, b"".join(headers))
        self._use_new_parser()
        self.parser.feed_data(preamble + rest)


class _Parser(HttpRequestParser):
    on_upgrade: Callable[[bytes], None]
    """Called with the bytes after the headers of a request that asks for another protocol."""

    def feed_data(self, data: Any) -> None:
        try:
            super().feed_data(data)
        except HttpParserUpgrade as upgrade:
            self.on_upgrade(data[upgrade.args[0] :])
