"""The serverless app: Skatliste's own pages as static files. See docs/webspace.md."""

from app.web.webspace.app.files import app_files

__all__ = ["app_files"]
