"""A request as a value, so that it can be changed before it is sent."""

import json
from dataclasses import dataclass, field
from io import BytesIO
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

Pairs = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    query: Pairs = ()
    form: Pairs = ()
    offered: Pairs = field(default=(), repr=False)
    """What else the form could send: other options, boxes and buttons."""
    document: object = None
    raw: bytes | None = None
    file: bytes | None = None
    headers: Pairs = ()

    @classmethod
    def to(cls, method, address, **rest):
        parts = urlsplit(address)
        query = tuple(parse_qsl(parts.query, keep_blank_values=True))
        return cls(method, parts.path, **{"query": query} | rest)

    def send(self, client):
        # Half a surrogate pair is sent as the bytes that no decoder takes.
        response = client.open(
            method=self.method,
            environ_overrides={
                "PATH_INFO": self.path.encode(errors="surrogatepass").decode("latin-1"),
                "QUERY_STRING": _encoded(self.query),
                **dict(self.headers),
            },
            buffered=True,
            **self._body(),
        )
        response.close()
        return response

    def _body(self):
        if self.raw is not None:
            return {"data": self.raw}
        if self.file is not None:
            return {"data": {"file": (BytesIO(self.file), "Liste")}}
        if self.document is not None:
            return {"data": json.dumps(self.document), "content_type": "application/json"}
        if self.form:
            kind = "application/x-www-form-urlencoded"
            return {"data": _encoded(self.form), "content_type": kind}
        return {}


def _encoded(pairs):
    return urlencode(pairs, errors="surrogatepass", quote_via=quote)
