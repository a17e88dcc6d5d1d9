"""The module `app.sheets.cache`."""

from app.cache import Cache


class PdfCache:
    """Past `most_bytes`, the one that was asked for longest ago goes."""

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self._pdfs: Cache[bytes, bytes] = Cache(most_bytes, len)

    def get(self, key: bytes) -> bytes | None:
        return self._pdfs.get(key)

    def put(self, key: bytes, pdf: bytes) -> None:
        if len(pdf) <= self._most_bytes:
            self._pdfs.put(key, pdf)
