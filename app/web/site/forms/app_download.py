"""Whose serverless app it is: the club's name and its two legal pages."""

import re
from typing import Any

from wtforms import Form, StringField, ValidationError

from app.language import joined, phrase, t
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
            cause = t("Höchstens %(limit)s Zeichen.", limit=_LONGEST_ADDRESS)
            raise ValidationError(joined(": ", [self.label.text, cause]))
        if whole and not (whole.isprintable() and _ADDRESS.fullmatch(whole)):
            example = f"https://example.org/{self.name}"
            cause = t("Bitte eine Adresse wie %(example)s angeben.", example=example)
            raise ValidationError(joined(": ", [self.label.text, cause]))
        self.data = whole


class AppDownloadForm(Form):
    """It does not offer the operator's settings, since the webmaster may be another club's."""

    verein = WordsField(
        phrase("Verein"),
        _LONGEST_NAME,
        description=phrase("Steht unter den Seiten und auf den Ausdrucken."),
    )
    impressum = _AddressField(phrase("Adresse des Impressums"))
    datenschutz = _AddressField(phrase("Adresse der Datenschutzerklärung"))

    @property
    def named(self) -> dict[str, Any]:
        """The settings that a valid form gives."""
        return {setting: self[name].data for name, setting in _SETTINGS.items()}
