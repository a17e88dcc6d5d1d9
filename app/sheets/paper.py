"""The papers that a PDF comes in. Every layout is for A4, and `letter.py` fits it onto Letter."""

from typing import Literal

Paper = Literal["a4", "letter"]

PAPER_NAMES: dict[Paper, str] = {"a4": "A4", "letter": "US Letter"}
