"""Ways to spoil a valid request a little. Plain noise would be refused at the door."""

import json
import re
from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile, is_zipfile

NUMBERS = [-1, 0, 1, 2, 3, 4, 5, 11, 120, 121, 1000, 1001, 2**31, 2**63, -(2**63) - 1, 10**400]
FRACTIONS = [0.5, -0.0, 0.001, 1e-320, 1e308, float("nan"), float("inf"), float("-inf")]
DIGITS = [
    *map(str, NUMBERS + FRACTIONS),
    *("²", "٣", "３", "①", "½", "1_0", "+1", "−1", " 2 ", "007", "0x10", "1,5", "1.000", "1e9"),
    *("NaN", "sNaN", "1e999999999", "1e-999999999", "9" * 5000, "0," + "0" * 50 + "1", "1 2", "-"),
]
DATES = [
    *("0001-01-01", "9999-12-31", "0000-00-00", "2026-02-30", "1899-12-30", "٢٠٢٦-١٢-٢٦"),
    *("1.1.0001", "31.12.9999", "29.2.", "1.1.1", "31. Dezember 99999", "2026-12-26T00:00"),
]
WORDS = [
    *(
        "",
        " ",
        "\0",
        "a\0b",
        "\ud800",
        "a\udfffb",
        "\uffff",
        "\ufeff",
        "\u202eabc",
        "\u0301",
        "\x1b",
    ),
    *("a\r\nb", "\t", "\u2028", "\x85", "İ", "ß" * 40, "ﷺ" * 40, "😀" * 40, "W" * 40, "W" * 100),
    *("x" * 5000, "<b>&\"'", "{{ 1 }}{0}%s", "=1+1", "\\", "/", "..", ",", ";", "%00", "http://["),
    *("null", "true", "lena", "Lena", "{}", "[]", "__class__"),
]
TEXTS = DIGITS + DATES + WORDS
VALUES = [None, True, False, [], {}, [[]], [None], [0, 0, 0], {"": {}}, *NUMBERS, *FRACTIONS]
_COMMON_QUERY = ["rahmen", "farbe", "modus", "laden", "datum", "erledigt", "nach", "serie", "neu"]
_HEADERS = {
    "HTTP_IDEMPOTENCY_KEY": ["the same key for every request"],
    "HTTP_IF_NONE_MATCH": ["*", 'W/"', '"a", "b"'],
    "HTTP_IF_MATCH": ['"a"'],
    "HTTP_IF_MODIFIED_SINCE": ["Fri, 31 Dec 9999 23:59:59 -2359"],
    "HTTP_RANGE": ["bytes=0-1", "bytes=99999999-", "bytes=-0", "bytes=0-1,5-6"],
    "HTTP_ACCEPT_ENCODING": ["gzip", "br", "*;q=0", "gzip;q=nan"],
    "HTTP_ORIGIN": ["null", "http://localhost", "http://["],
    "HTTP_SEC_FETCH_SITE": ["same-origin", "cross-site"],
    "HTTP_X_FORWARDED_FOR": [",", "::"],
    "CONTENT_TYPE": ["multipart/form-data", "multipart/form-data; boundary=x", "text/plain"],
    "CONTENT_LENGTH": ["1", "999999"],
}


def changed(request, rng, world, noise):
    """One change or a few, mostly to what the request carries."""
    changes = _Changes(rng, world, noise)
    for _ in range(rng.choice([1, 1, 1, 2, 3])):
        request = changes.of(request)
    return request


class _Changes:
    def __init__(self, rng, world, noise):
        self.rng, self.pick, self.world, self.noise = rng, rng.choice, world, noise

    def of(self, request):
        ways = [self.path, self.header, self.query]
        ways += [self.query] * 4 * bool(request.query and not request.form)
        ways += [self.form] * 12 * bool(request.form)
        ways += [self.document] * 12 * (request.document is not None)
        ways += [self.file] * 12 * bool(request.file)
        ways += [self.raw] * (request.method != "GET")
        return self.pick(ways)(request)

    def text(self, old=""):
        """Often of the kind that stood there."""
        alike = (
            DATES if re.fullmatch(r"\d+[-.]\d+[-.]\d+", old) else DIGITS if old.isdigit() else WORDS
        )
        new = self.pick(
            self.pick([alike, alike, TEXTS, [self.noise], [*self.world.names.values()]])
        )
        return self.pick([new, new, new, old + new])

    def path(self, request):
        steps, tokens = request.path.split("/"), [*self.world.tokens.values()]
        known = {*self.world.names.values(), "a"}
        variable = [at for at, step in enumerate(steps) if step in known or step.isdigit()]
        at = self.pick(variable or range(1, len(steps)))
        others = [*tokens, "0" * 32] if steps[at] in tokens else ["0", "1", "2", "3"]
        steps[at] = self.pick([self.pick(others), self.text(steps[at])])
        return replace(request, path="/".join(steps))

    def header(self, request):
        name = self.pick([*_HEADERS])
        value = self.pick([self.pick(_HEADERS[name]), self.text()])
        sendable = re.sub(rb"[\0\r\n]", b"", value.encode(errors="surrogatepass")).decode("latin-1")
        return replace(request, headers=(*request.headers, (name, sendable)))

    def query(self, request):
        common = [(name, self.text()) for name in _COMMON_QUERY]
        offered = request.offered if request.method == "GET" else ()
        return replace(request, query=self.pairs(request.query, offered or common))

    def form(self, request):
        return replace(request, form=self.pairs(request.form, request.offered))

    def pairs(self, pairs, offered):
        if offered and (not pairs or self.rng.random() < 0.35):
            name, value = self.pick(offered)
            others = (pair for pair in pairs if pair[0] != name)
            return (*others, (name, self.pick([value, value, self.text(value)])))
        at = self.rng.randrange(len(pairs))
        name, old = pairs[at]
        new = self.within(old) if old.startswith('{"') else self.text(old)
        put = self.pick([[(name, new)]] * 6 + [[], [(name, new), (name, old)]])
        return (*pairs[:at], *put, *pairs[at + 1 :])

    def within(self, text):
        """JSON that travels in a field or a file."""
        try:
            return json.dumps(self.value(json.loads(text)))
        except ValueError:
            return self.text(text)

    def document(self, request):
        return replace(request, document=self.value(request.document))

    def value(self, old):
        if isinstance(old, dict) and old and self.rng.random() < 0.93:
            key = self.pick([*old])
            without = {other: value for other, value in old.items() if other != key}
            deeper = old | {key: self.value(old[key])}
            return self.pick([deeper] * 10 + [without, without | {self.text(): old[key]}])
        if isinstance(old, list) and old and self.rng.random() < 0.9:
            at = self.rng.randrange(len(old))
            put = self.pick([[self.value(old[at])]] * 5 + [[], [old[at]] * 2])
            return [*old[:at], *put, *old[at + 1 :]]
        if self.rng.random() < 0.25:
            return self.pick(self.pick([VALUES, TEXTS]))
        if isinstance(old, bool):
            return not old
        if isinstance(old, float):
            return self.pick(FRACTIONS + DIGITS)
        return self.pick(NUMBERS) if isinstance(old, int) else self.text(str(old))

    def raw(self, request):
        return replace(request, raw=self.cut(json.dumps(request.document or request.form).encode()))

    def file(self, request):
        data = request.file
        if self.rng.random() < 0.15:
            return replace(request, file=self.cut(data))
        if data.startswith(b"{"):
            return replace(
                request, file=self.within(data.decode(errors="replace")).encode(errors="replace")
            )
        if not (data.startswith(b"PK") and is_zipfile(BytesIO(data))):
            return replace(request, file=self.piece(data, rb"[^;\r\n]+|(?<=;)"))
        return replace(request, file=self.workbook(data))

    def workbook(self, data):
        packed = BytesIO()
        try:
            with ZipFile(BytesIO(data)) as old, ZipFile(packed, "w") as new:
                spoilt = self.pick([self.pick(old.namelist()), "xl/worksheets/sheet1.xml"])
                for name in old.namelist():
                    part = old.read(name)
                    values = rb'(?<=>)[^<>]+|(?<==")[^"]*'
                    new.writestr(name, self.piece(part, values) if name == spoilt else part)
        except Exception:  # noqa: BLE001 - an earlier change has damaged the archive
            return data
        return packed.getvalue()

    def piece(self, data, pattern):
        found = self.pick([*re.finditer(pattern, data)] or [re.match(b"", data)])
        new = self.text(found[0].decode(errors="replace")).encode(errors="surrogatepass")
        return data[: found.start()] + new + data[found.end() :]

    def cut(self, data):
        at = self.rng.randrange(len(data))
        return data[:at] + self.pick([b"", self.rng.randbytes(2) + data[at + 2 :]])
