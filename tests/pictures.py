"""Pictures to upload as a logo."""

from io import BytesIO

from PIL import Image


def picture(kind="PNG", size=(60, 30), mode="RGB", **options):
    """Red on its left half, and blue on its right."""
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    file = BytesIO()
    image.convert(mode).save(file, kind, **options)
    return file.getvalue()
