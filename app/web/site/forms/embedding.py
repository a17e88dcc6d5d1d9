"""What to embed, and in which look."""

import re

from wtforms import ColorField, Field, Form, RadioField, SelectChoice, ValidationError

from app.language import joined, phrase, pphrase, t

_OUR_GREEN = "#17533a"


class _Choice(RadioField):
    def pre_validate(self, form: object) -> None:
        if not any(selected for _, _, selected, _ in self.iter_choices()):
            cause = t("Bitte eine der Möglichkeiten wählen.")
            raise ValidationError(joined(": ", [self.label.text, cause]))


class EmbeddingForm(Form):
    """The fields are not called `farbe` and `modus`, since those would restyle this page itself."""

    inhalt = _Choice(phrase("Inhalt"))
    akzent = ColorField(pphrase("look", "Farbe"), default=_OUR_GREEN)
    grund = _Choice(
        phrase("Hell oder dunkel"),
        default="hell",
        choices=[
            SelectChoice("hell", phrase("Hell")),
            SelectChoice("dunkel", phrase("Dunkel")),
            SelectChoice("geraet", phrase("Wie das Gerät des Besuchers")),
        ],
    )

    def validate_akzent(self, field: Field) -> None:
        field.data = "#" + (field.data or _OUR_GREEN).strip().lower().removeprefix("#")
        if not re.fullmatch("#([0-9a-f]{3}){1,2}", field.data):
            raise ValidationError(t("Farbe: Bitte einen Farbwert wie #17533a angeben."))

    @property
    def look(self) -> dict[str, str]:
        """The query parameters that give the frame the chosen look. The form must be valid."""
        colour = {} if self.akzent.data == _OUR_GREEN else {"farbe": str(self.akzent.data)[1:]}
        return colour | ({} if self.grund.data == "geraet" else {"modus": self.grund.data})
