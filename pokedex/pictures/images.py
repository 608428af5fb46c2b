"""Pictures from outside, which are decoded before they are believed."""

import io

from PIL import Image, ImageOps

MAX_UPLOAD_BYTES = 2_000_000
MAX_SIDE = 4096
SHOWN_SIDE = 96
"""Pages draw every picture at one scale, so an upload is shrunk to a large sprite's size."""

_UNREADABLE = (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError)


class PictureError(ValueError):
    pass


def decode_picture(data: bytes, formats: tuple[str, ...]) -> Image.Image:
    try:
        image = Image.open(io.BytesIO(data), formats=formats)
        if max(image.size) <= MAX_SIDE:
            image.load()
            return image
    except _UNREADABLE:
        raise PictureError(f"This is not a readable picture ({', '.join(formats)}).") from None
    raise PictureError(f"The picture is over {MAX_SIDE} pixels wide or high.")


def png_of_upload(data: bytes) -> bytes:
    """The pixels alone, trimmed of their transparent margin and no larger than a sprite."""
    if len(data) > MAX_UPLOAD_BYTES:
        raise PictureError(f"The picture is larger than {MAX_UPLOAD_BYTES // 10**6} MB.")
    decoded = decode_picture(data, ("PNG", "JPEG", "GIF", "WEBP"))
    image = ImageOps.exif_transpose(decoded).convert("RGBA")
    if not (visible := image.getbbox()):
        raise PictureError("The picture is wholly transparent.")
    image = image.crop(visible)
    image.thumbnail((SHOWN_SIDE, SHOWN_SIDE))
    image.info = {}
    image.save(png := io.BytesIO(), "PNG")
    return png.getvalue()
