"""A club's name and logo, and how an uploaded picture becomes a logo."""

import base64
import hashlib
import re
import struct
from dataclasses import dataclass
from io import BytesIO

from PIL import Image, ImageOps, JpegImagePlugin, PngImagePlugin

from app.language import phrase
from app.rules import RuleError

# A little under the limit of a request, which also holds the form around the file.
MAX_LOGO_BYTES = 2_000_000
MAX_LOGO_PIXELS = 4096
"""The most on either side of an uploaded picture."""
LOGO_LIMITS = phrase(
    "PNG oder JPEG, höchstens 2 MB und %(most)s × %(most)s Pixel", most=MAX_LOGO_PIXELS
)
LOGO_TOO_LARGE = phrase(
    "Logo: Die Datei ist zu groß. Möglich sind höchstens 2 MB. Bitte ein kleineres Bild wählen."
)

_PNG, _JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff"
_STORED_PIXELS = 400
_LARGEST_TRUE_COLOUR_PNG = 60_000
_DARK_GROUND, _FAINTEST_GREY = "#17533a", 225
# Each scan of a progressive JPEG is a pass over the whole picture. Cameras write about ten.
_START_OF_SCAN, _MOST_SCANS = b"\xff\xda", 100
_DAMAGED = phrase("Logo: Die Datei ist beschädigt. Bitte das Bild neu speichern.")
_NOT_IN_INITIALS = re.compile(r"\be\. ?V\b\.?", re.IGNORECASE)


@dataclass(frozen=True)
class Logo:
    """A small PNG or JPEG that `read_logo` has made."""

    image: bytes

    @property
    def media_type(self) -> str:
        return "image/png" if self.image.startswith(_PNG) else "image/jpeg"

    @property
    def name(self) -> str:
        """A file name that changes with the picture."""
        return f"{hashlib.sha256(self.image).hexdigest()[:16]}.{self.media_type.split('/')[1]}"

    @property
    def aspect(self) -> float:
        """Its width over its height."""
        with Image.open(BytesIO(self.image)) as picture:
            return picture.width / picture.height

    @property
    def data_uri(self) -> str:
        return f"data:{self.media_type};base64,{base64.b64encode(self.image).decode()}"


@dataclass(frozen=True)
class Club:
    """Whose name and logo a printout bears. Either may be missing."""

    name: str = ""
    logo: Logo | None = None


def initials(name: str) -> str:
    """What stands in for a logo: "SG" for "Skatfreunde Grün-Weiß e. V."."""
    words = re.findall(r"[^\W\d_][\w-]*", _NOT_IN_INITIALS.sub("", name))
    capitalised = [word for word in words if not word[0].islower()]
    return "".join(word[0] for word in (capitalised or words)[:2]).upper()


def read_logo(file: bytes) -> Logo:
    """Turns the picture upright, scales it down and encodes its pixels anew, without metadata."""
    if len(file) > MAX_LOGO_BYTES:
        raise RuleError("logo", LOGO_TOO_LARGE)
    if not file.startswith((_PNG, _JPEG)):
        raise RuleError("logo", phrase("Logo: Die Datei ist kein Bild im Format PNG oder JPEG."))
    if file.startswith(_JPEG) and file.count(_START_OF_SCAN) > _MOST_SCANS:
        raise RuleError("logo", _DAMAGED)
    try:
        picture = _decoded(file)
    except RuleError:
        raise
    except (OSError, SyntaxError, ValueError, TypeError, LookupError, EOFError, struct.error):
        raise RuleError("logo", _DAMAGED) from None
    if file.startswith(_JPEG):
        return Logo(_encoded(picture, "JPEG", quality=88))
    image = _encoded(picture, "PNG")
    if len(image) > _LARGEST_TRUE_COLOUR_PNG:
        image = _encoded(picture.quantize(), "PNG")
    return Logo(image)


def _decoded(file: bytes) -> Image.Image:
    # These classes read only the header, and no other format's decoder sees the file.
    is_png = file.startswith(_PNG)
    reader = PngImagePlugin.PngImageFile if is_png else JpegImagePlugin.JpegImageFile
    with reader(BytesIO(file)) as source:
        if max(source.size) > MAX_LOGO_PIXELS:
            raise RuleError(
                "logo",
                phrase(
                    "Logo: Das Bild ist mit %(width)s × %(height)s Pixeln zu groß. "
                    "Möglich sind höchstens %(most)s × %(most)s.",
                    width=source.width,
                    height=source.height,
                    most=MAX_LOGO_PIXELS,
                ),
            )
        source.draft(None, (2 * _STORED_PIXELS, 2 * _STORED_PIXELS))
        # Converting 16 bits of grey would clip all but the darkest to white.
        eight_bits = source.point(lambda grey: grey / 257) if source.mode == "I;16" else source
        picture = eight_bits.convert("RGBA" if source.has_transparency_data else "RGB")
    picture.thumbnail((_STORED_PIXELS, _STORED_PIXELS), Image.Resampling.LANCZOS)
    upright = _visible_on_white(ImageOps.exif_transpose(picture))
    return Image.frombytes(upright.mode, upright.size, upright.tobytes())


def _visible_on_white(picture: Image.Image) -> Image.Image:
    """Logos are shown on white, so one that is white on transparent gets a dark ground."""
    if picture.mode != "RGBA" or not picture.getbbox():
        return picture
    on_white, on_dark = (
        Image.alpha_composite(Image.new("RGBA", picture.size, ground), picture)
        for ground in ("white", _DARK_GROUND)
    )
    return picture if any(on_white.convert("L").histogram()[:_FAINTEST_GREY]) else on_dark


def _encoded(picture: Image.Image, kind: str, **options: int) -> bytes:
    file = BytesIO()
    picture.save(file, kind, optimize=True, **options)
    return file.getvalue()
