"""A picture for a prompt: checked, scaled down and stripped of what its camera noted."""

import hashlib
import io
import re
from dataclasses import dataclass, field

from PIL import Image, ImageOps

from scoring.errors import InputError

SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
MAX_UPLOAD_BYTES = 10_000_000
MAX_PIXELS = 25_000_000  # that are decoded, which for a large JPEG is a fraction
MAX_SIDE = 1600
MAX_STORED_BYTES = 300_000
MAX_PER_PROMPT = 10
ADDRESS = re.compile(r"pictures/[0-9a-f]{32}\.webp")
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")  # not SVG, which can hold scripts


@dataclass(frozen=True)
class Picture:
    data: bytes = field(repr=False)  # WebP

    @property
    def address(self) -> str:
        """What a prompt calls it, on any site, and its place in an export."""
        return f"pictures/{hashlib.sha256(self.data).hexdigest()[:32]}.webp"


def read_picture(data: bytes) -> Picture:
    """One that was exported comes back as it is, and so keeps its address.

    Raises `InputError` if it is too large, damaged or of another type.
    """
    if len(data) > MAX_UPLOAD_BYTES:
        raise InputError(f"It is larger than the limit of {MAX_UPLOAD_BYTES // 10**6} MB.")
    too_large = InputError(f"It has more than {MAX_PIXELS // 10**6} million pixels. Scale it down.")
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            image.draft(None, (MAX_SIDE, MAX_SIDE))
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            image.load()
            return Picture(data if _is_fit(image, data) else _encoded(image))
    except Image.DecompressionBombError as error:
        raise too_large from error
    except Image.UnidentifiedImageError as error:
        raise InputError("It is not a PNG, JPEG, GIF or WebP picture.") from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise InputError("The file is damaged.") from error


def _is_fit(image: Image.Image, data: bytes) -> bool:
    return (
        image.format == "WEBP"
        and len(data) <= MAX_STORED_BYTES
        and max(image.size) <= MAX_SIDE
        and not getattr(image, "is_animated", False)
        and not {"exif", "xmp"} & image.info.keys()
    )


def _encoded(original: Image.Image) -> bytes:
    is_drawing = original.format in ("PNG", "GIF")  # whose thin lines a lossy encoding would blur
    image = ImageOps.exif_transpose(original)
    if image.mode == "I;16":  # a plain conversion would cut every grey off at white
        image = image.point(lambda grey: grey / 256)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((MAX_SIDE, MAX_SIDE))
    data = _webp(image, lossless=is_drawing)
    if is_drawing and len(data) > MAX_STORED_BYTES:
        data = _webp(image, lossless=False)
    while len(data) > MAX_STORED_BYTES:
        side = max(image.size) * 3 // 4
        image.thumbnail((side, side))
        data = _webp(image, lossless=False)
    return data


def _webp(image: Image.Image, *, lossless: bool) -> bytes:
    file = io.BytesIO()
    # Where nothing is lost, the quality is only the effort that is spent on compression.
    image.save(file, "WEBP", lossless=lossless, quality=25 if lossless else 82, method=2)
    return file.getvalue()
