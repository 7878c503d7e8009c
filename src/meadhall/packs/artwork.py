"""Reads and normalizes a designer's pictures. They are no part of a pack's fingerprint."""

import struct
import warnings
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError

from meadhall.kernel.errors import InputError, PackError
from meadhall.packs.artwork_files import ArtFiles, find_artwork, match_to_cards, pick_artwork
from meadhall.packs.warnings import WarningHandler, warn

MAX_PICTURE_BYTES = 5_000_000
MAX_PICTURE_PIXELS = 25_000_000
# A card's window is at most 160 points each way, and this is that at a little over 300 dpi.
HEIGHT = 700

# Pillow works on other cores, but the largest picture takes 100 MB.
_AT_ONCE = 4
_TOO_MANY_BYTES = f"The picture is larger than {MAX_PICTURE_BYTES:,} bytes."
_TOO_MANY_PIXELS = f"The picture has more than {MAX_PICTURE_PIXELS:,} pixels."
# What sets a picture upright, by its EXIF orientation.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

# These are about damaged EXIF data, which is dropped. `catch_warnings` is not safe in threads.
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.TiffImagePlugin")


def read_artwork(
    pack: Path | None, cards: Mapping[str, Any], on_warning: WarningHandler = warn
) -> dict[str, bytes]:
    """Read the pictures that go with a pack's folder or file, by card id."""
    return _tidied(find_artwork(pack, on_warning), cards, on_warning) if pack else {}


def artwork_in(
    files: Mapping[str, bytes], cards: Mapping[str, Any], on_warning: WarningHandler = warn
) -> dict[str, bytes]:
    """Read the pictures among some uploaded files, by card id."""
    return _tidied(pick_artwork(files), cards, on_warning)


def _tidied(
    files: ArtFiles, cards: Mapping[str, Any], on_warning: WarningHandler
) -> dict[str, bytes]:
    artwork: dict[str, bytes] = {}
    problems = []
    chosen = match_to_cards(files, cards, on_warning)

    def tidied(name: str) -> bytes:
        return tidy_picture(files[name](MAX_PICTURE_BYTES + 1))

    with ThreadPoolExecutor(_AT_ONCE) as pool:
        readings = {card: pool.submit(tidied, names[0]) for card, names in chosen.items()}
    for card, (name, *others) in chosen.items():
        problems += [f'{other}\n{name} is a picture of "{card}" too. Keep one.' for other in others]
        try:
            artwork[card] = readings[card].result()
        except InputError as error:
            problems.append(f"{name}\n{error}")
        except OSError as error:
            problems.append(f"{name}\nThis file cannot be read: {error.strerror}.")
    if problems:
        raise PackError(problems)
    return artwork


def tidy_picture(raw: bytes) -> bytes:
    """Convert a PNG, JPEG or WebP to an upright JPEG of a card's size, with no metadata."""
    if len(raw) > MAX_PICTURE_BYTES:
        raise InputError(_TOO_MANY_BYTES)
    try:
        picture = Image.open(BytesIO(raw), formats=["PNG", "JPEG", "WEBP"])
        # Only the file's heading has been read so far.
        if picture.width * picture.height > MAX_PICTURE_PIXELS:
            raise InputError(_TOO_MANY_PIXELS)
        picture.draft(None, (HEIGHT, HEIGHT))
        picture.load()
        flat = _flattened(_fitted(_upright(picture)), picture.info.get("icc_profile"))
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise InputError(_TOO_MANY_PIXELS) from None
    except UnidentifiedImageError:
        raise InputError("This is not a PNG, JPEG or WebP picture.") from None
    except (OSError, SyntaxError, ValueError):
        raise InputError("The picture is damaged. Save it again.") from None
    tidied = BytesIO()
    flat.save(tidied, "JPEG", quality=88)
    return tidied.getvalue()


def _upright(picture: Image.Image) -> Image.Image:
    """Turn a picture as its EXIF orientation says.

    `ImageOps.exif_transpose` would also rewrite the EXIF data, and fail on any damaged entry.
    """
    try:
        turn = _TURNS.get(picture.getexif().get(ExifTags.Base.Orientation, 1))
    except (SyntaxError, ValueError, struct.error):
        return picture
    return picture if turn is None else picture.transpose(turn)


def _fitted(picture: Image.Image) -> Image.Image:
    if picture.mode == "I;16":  # Converting would clip it to white.
        picture = picture.point(lambda level: level / 256).convert("L")
    if picture.has_transparency_data or picture.mode not in ("RGB", "CMYK"):
        picture = picture.convert("RGBA")
    # A window is never taller than it is wide, and shows the middle of the picture.
    width, height = min(picture.width, 2 * picture.height), min(picture.size)
    scale = min(1, HEIGHT / height)
    return ImageOps.fit(picture, (round(width * scale), round(height * scale)))


def _flattened(picture: Image.Image, profile: bytes | None) -> Image.Image:
    """Convert a picture to sRGB on white. The result is a new image, without the metadata."""
    flat = Image.new("RGB", picture.size, "white")
    mask = picture if picture.mode == "RGBA" else None
    if profile:
        # With a profile that is broken, the colours are taken as they come.
        with suppress(ImageCms.PyCMSError):
            profiles = BytesIO(profile), ImageCms.createProfile("sRGB")
            picture = ImageCms.profileToProfile(picture, *profiles, outputMode="RGB") or picture
    flat.paste(picture, mask=mask)
    return flat
