import random
import struct
import zlib
from io import BytesIO
from unittest.mock import patch

import pytest
from PIL import Image, ImageFile

from app.documents.club import MAX_LOGO_BYTES, initials, read_logo
from app.rules import RuleError
from tests.pictures import picture
from tests.tiers import draws

ORIENTATION, MAKE = 0x0112, 0x010F


def opened(logo):
    return Image.open(BytesIO(logo.image))


def refusal(file):
    with pytest.raises(RuleError) as raised:
        read_logo(file)
    assert raised.value.field == "logo"
    return raised.value.message


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("PNG", mode) for mode in ("RGB", "RGBA", "P", "L", "LA", "1")]
    + [("JPEG", mode) for mode in ("RGB", "L", "CMYK")],
)
def test_a_picture_is_scaled_down_and_keeps_its_format(kind, mode):
    logo = read_logo(picture(kind, (1600, 800), mode))
    assert (opened(logo).format, opened(logo).size) == (kind, (400, 200))
    assert (logo.media_type, logo.aspect) == (f"image/{kind.lower()}", 2)


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_photo_is_turned_upright_and_only_its_pixels_are_kept(kind):
    exif = Image.Exif()
    exif[ORIENTATION], exif[MAKE] = 6, "Geheimkamera"
    logo = read_logo(picture(kind, exif=exif, comment=b"Geheimtext") + b"Geheimanhang")
    red, _, blue = opened(logo).getpixel((15, 5))
    assert (opened(logo).size, red > blue, dict(opened(logo).getexif())) == ((30, 60), True, {})
    assert b"Geheim" not in logo.image


def test_transparency_and_sixteen_bits_of_grey_survive():
    def encoded(image):
        file = BytesIO()
        image.save(file, "PNG")
        return opened(read_logo(file.getvalue()))

    assert encoded(Image.new("RGBA", (9, 9), (0, 0, 0, 0))).getpixel((0, 0))[3] == 0
    assert encoded(Image.new("I;16", (9, 9), 100 * 257)).getpixel((0, 0)) == (100, 100, 100)


def test_a_noisy_png_is_stored_with_fewer_colours():
    file = BytesIO()
    Image.frombytes("RGB", (400, 400), random.Random(1).randbytes(480_000)).save(file, "PNG")
    assert len(read_logo(file.getvalue()).image) < 170_000


@pytest.mark.parametrize("file", [b"", b"<svg/>", picture("GIF"), picture("WEBP"), picture("BMP")])
def test_other_formats_are_refused(file):
    assert refusal(file) == "Logo: Die Datei ist kein Bild im Format PNG oder JPEG."


def test_the_limit_in_bytes_is_exact():
    at_the_limit = picture().ljust(MAX_LOGO_BYTES, b"\0")
    assert read_logo(at_the_limit) == read_logo(picture())
    assert "höchstens 2 MB" in refusal(at_the_limit + b"\0")


def test_too_many_pixels_are_refused_before_any_is_decoded():
    file = picture()
    header = b"IHDR" + struct.pack(">II", 60_000, 60_000) + file[24:29]
    huge = file[:12] + header + struct.pack(">I", zlib.crc32(header)) + file[33:]
    broad = picture("JPEG", (4097, 8))
    assert read_logo(picture("JPEG", (4096, 8)))
    with patch.object(ImageFile.ImageFile, "load", side_effect=AssertionError):
        assert "mit 60000 × 60000 Pixeln zu groß" in refusal(huge)
        assert "mit 4097 × 8 Pixeln zu groß" in refusal(broad)


# Pillow warns of damaged EXIF data, and goes on without it.
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_damaged_file_gives_a_logo_or_a_message(kind):
    exif = Image.Exif()
    exif[ORIENTATION], exif[MAKE] = 6, "Kamera"
    file, rng, messages = picture(kind, exif=exif), random.Random(kind), set()
    assert "beschädigt" in refusal(file[: len(file) // 2])
    for _ in range(draws(1000)):
        spoilt = bytearray(file)
        for _ in range(3):
            spoilt[rng.randrange(len(file))] = rng.randrange(256)
        try:
            read_logo(bytes(spoilt))
        except RuleError as error:
            messages.add(error.message[:5])
    assert messages == {"Logo:"}


@pytest.mark.parametrize(
    ("name", "letters"),
    [
        ("Skatfreunde Grün-Weiß", "SG"),
        ("1. Skatclub zu Ulm e. V.", "SU"),
        ("Reizende e.V.", "R"),
        ("die buben", "DB"),
        ("1899", ""),
    ],
)
def test_initials(name, letters):
    assert initials(name) == letters


@pytest.mark.parametrize(("ink", "ground"), [("white", (23, 83, 58, 255)), ("black", (0, 0, 0, 0))])
def test_only_a_white_logo_gets_a_dark_ground(ink, ground):
    drawn, file = Image.new("RGBA", (40, 40)), BytesIO()
    drawn.paste(ink, (10, 10, 30, 30))
    drawn.save(file, "PNG")
    assert opened(read_logo(file.getvalue())).getpixel((0, 0)) == ground
