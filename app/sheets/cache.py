"""The PDFs that were made last, in memory only."""

import threading
from collections import OrderedDict


class PdfCache:
    """Past `most_bytes`, the one that was asked for longest ago goes."""

    def __init__(self, most_bytes: int) -> None:
        self._room = most_bytes
        self._pdfs: OrderedDict[bytes, bytes] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: bytes) -> bytes | None:
        with self._lock:
            if key in self._pdfs:
                self._pdfs.move_to_end(key)
            return self._pdfs.get(key)

    def put(self, key: bytes, pdf: bytes) -> None:
        with self._lock:
            self._room += len(self._pdfs.pop(key, b"")) - len(pdf)
            self._pdfs[key] = pdf
            while self._room < 0:
                self._room += len(self._pdfs.popitem(last=False)[1])
