"""The HTML pages."""

from flask import Flask


def install(app: Flask) -> None:
    pass
