"""Sending a link by e-mail. It has a twin in the browser."""

from urllib.parse import quote, urlencode

from flask import Blueprint

from app.language import translated

blueprint = Blueprint("mail", __name__)


@blueprint.app_template_global()
def mail_url(link: str, purpose: str, title: str) -> str:
    """A mailto: URL for an e-mail that holds the link. It works without scripts and HTTPS."""
    fields = {"subject": f"{translated(title) or 'Skatliste'}: {translated(purpose)}", "body": link}
    return "mailto:?" + urlencode(fields, quote_via=quote)
