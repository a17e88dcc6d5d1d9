"""The field in which a club's logo is uploaded."""

from flask import request

from app.documents.club import LOGO_LIMITS, LOGO_TOO_LARGE, MAX_LOGO_BYTES, Logo, read_logo
from app.rules import RuleError


def uploaded_logo() -> tuple[Logo | None, str]:
    """The chosen logo, if any, or why it is refused."""
    file = request.files.get("logo")
    try:
        return read_logo(file.read()) if file else None, ""
    except RuleError as error:
        return None, error.message


def logo_field(fault: str = "") -> dict[str, object]:
    """For the macro `logo_field` of templates/competitions/organiser/parts.html."""
    return {
        "fault": fault,
        "limits": LOGO_LIMITS,
        "most_bytes": MAX_LOGO_BYTES,
        "too_large": LOGO_TOO_LARGE,
    }
