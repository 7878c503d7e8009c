"""The designer's own pictures. They are no part of a pack's meaning, or of its fingerprint."""

import warnings
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageCms, ImageOps

from meadhall.kernel.errors import InputError, PackError

MAX_PICTURE_BYTES = 5_000_000
MAX_PICTURE_PIXELS = 25_000_000
# A card's window is at most 160 points each way, and this is that at a little over 300 dpi.
HEIGHT = 700

_ENDINGS = (".png", ".jpg", ".jpeg", ".webp")
_TOO_MANY_BYTES = f"The picture is larger than {MAX_PICTURE_BYTES:,} bytes."
_TOO_MANY_PIXELS = f"The picture has more than {MAX_PICTURE_PIXELS:,} pixels."


def read_artwork(pack: Path | None) -> dict[str, bytes]:
    """By card id, the pictures in the `art` folder of a pack's folder, or beside its file."""
    if pack is None:
        return {}
    folder = (pack if pack.is_dir() else pack.parent) / "art"
    artwork: dict[str, bytes] = {}
    problems = []
    # Other files may be the designer's drafts.
    for path in sorted(p for p in folder.glob("[!.]*") if p.suffix.lower() in _ENDINGS):
        card = path.stem.lower()
        try:
            if card in artwork:
                raise InputError(f'There is another picture of "{card}". Keep one.')
            with path.open("rb") as file:
                artwork[card] = tidy_picture(file.read(MAX_PICTURE_BYTES + 1))
        except InputError as error:
            problems.append(f"art/{path.name}\n{error}")
        except OSError as error:
            problems.append(f"art/{path.name}\nThis file cannot be read: {error.strerror}.")
    if problems:
        raise PackError(problems)
    return artwork


def tidy_picture(raw: bytes) -> bytes:
    """A PNG, JPEG or WebP as an upright JPEG, no larger than a card needs, with no metadata."""
    if len(raw) > MAX_PICTURE_BYTES:
        raise InputError(_TOO_MANY_BYTES)
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            picture = Image.open(BytesIO(raw), formats=["PNG", "JPEG", "WEBP"])
        # Only the file's heading has been read so far.
        if picture.width * picture.height > MAX_PICTURE_PIXELS:
            raise InputError(_TOO_MANY_PIXELS)
        picture.draft(None, (2 * HEIGHT, 2 * HEIGHT))
        flat = _flattened(ImageOps.exif_transpose(picture))
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise InputError(_TOO_MANY_PIXELS) from None
    except Image.UnidentifiedImageError:
        raise InputError("This is not a PNG, JPEG or WebP picture.") from None
    except (OSError, SyntaxError, ValueError):
        raise InputError("The picture is damaged. Save it again.") from None
    # A window is never taller than it is wide, and shows the middle of the picture.
    width, height = min(flat.width, 2 * flat.height), min(flat.height, flat.width)
    scale = min(1, HEIGHT / height)
    fitted = ImageOps.fit(flat, (round(width * scale), round(height * scale)))
    tidied = BytesIO()
    fitted.save(tidied, "JPEG", quality=88)
    return tidied.getvalue()


def _flattened(picture: Image.Image) -> Image.Image:
    """Its colours in sRGB, on white. The image is a new one, and so has none of its metadata."""
    profile = picture.info.get("icc_profile")
    if picture.mode == "I;16":  # Converting would clip it to white.
        picture = picture.point(lambda level: level / 256).convert("L")
    flat = Image.new("RGB", picture.size, "white")
    colours = see_through = picture.convert("RGBA")
    if profile:
        # With a profile that is broken, the colours are taken as they come.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            source = picture if picture.mode == "CMYK" else see_through.convert("RGB")
            converted = ImageCms.profileToProfile(source, BytesIO(profile), srgb, outputMode="RGB")
            colours = converted or colours
    flat.paste(colours, mask=see_through)
    return flat
