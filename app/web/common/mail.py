"""A link as an e-mail. The twin of static/js/views/sending.js."""

from urllib.parse import quote, urlencode

from flask import Blueprint

blueprint = Blueprint("mail", __name__)


@blueprint.app_template_global()
def mail_url(link: str, purpose: str, title: str) -> str:
    """The address of a new e-mail that holds the link. It needs no scripts and no HTTPS."""
    fields = {"subject": f"{title or 'Skatliste'}: {purpose}", "body": link}
    return "mailto:?" + urlencode(fields, quote_via=quote)
