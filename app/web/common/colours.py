"""Makes a club's colour legible, by WCAG's measure of contrast."""

_LEAST_CONTRAST = 5.5
_STEPS = 20
_WHITE_LUMINANCE, _DARK_PAGE_LUMINANCE = 1.0, 0.02


def for_light_pages(digits: str) -> str:
    """Darkens a colour, given as six hex digits, until it stands out from white."""
    return _legible(digits, toward=0, against=_WHITE_LUMINANCE)


def for_dark_pages(digits: str) -> str:
    """Lightens a colour until it stands out from the dark theme's background."""
    return _legible(digits, toward=255, against=_DARK_PAGE_LUMINANCE)


def _legible(digits: str, *, toward: int, against: float) -> str:
    colour = bytes.fromhex(digits)
    for step in range(_STEPS + 1):
        mixed = bytes(round(part + (toward - part) * step / _STEPS) for part in colour)
        darker, lighter = sorted([_luminance(mixed), against])
        if (lighter + 0.05) / (darker + 0.05) >= _LEAST_CONTRAST:
            break
    return mixed.hex()


def _luminance(colour: bytes) -> float:
    """Relative luminance, as WCAG defines it."""
    linear = [
        part / 255 / 12.92 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4
        for part in colour
    ]
    return float(0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2])
