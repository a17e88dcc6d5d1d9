"""Whose serverless app it is: the club's name and its two legal pages."""

import re
from typing import Any

from wtforms import Form, StringField, ValidationError

from app.web.common.forms.fields import WordsField

_LONGEST_NAME = 100
_LONGEST_ADDRESS = 500
_ADDRESS = re.compile(r"https?://[\w-]+(\.[\w-]+)+(:\d+)?([/?#]\S*)?", re.IGNORECASE)
# The setting behind each field.
_SETTINGS = {"verein": "club", "impressum": "impressum_url", "datenschutz": "datenschutz_url"}


class _AddressField(StringField):
    """Takes www.example.org/impressum too, as people write it."""

    def pre_validate(self, form: object) -> None:
        typed = (self.data or "").strip()
        whole = typed if "://" in typed or not typed else f"https://{typed}"
        if len(whole) > _LONGEST_ADDRESS:
            raise ValidationError(f"{self.label.text}: Höchstens {_LONGEST_ADDRESS} Zeichen.")
        if whole and not (whole.isprintable() and _ADDRESS.fullmatch(whole)):
            example = f"https://example.org/{self.name}"
            raise ValidationError(f"{self.label.text}: Bitte eine Adresse wie {example} angeben.")
        self.data = whole


class AppDownloadForm(Form):
    """It does not offer the operator's settings, since the webmaster may be another club's."""

    verein = WordsField(
        "Verein", _LONGEST_NAME, description="Steht unter den Seiten und auf den Ausdrucken."
    )
    impressum = _AddressField("Adresse des Impressums")
    datenschutz = _AddressField("Adresse der Datenschutzerklärung")

    @property
    def named(self) -> dict[str, Any]:
        """The settings that a valid form gives."""
        return {setting: self[name].data for name, setting in _SETTINGS.items()}
