"""The routes that answer with a PDF."""

from flask import Flask


def install(app: Flask) -> None:
    pass
