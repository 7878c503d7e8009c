"""Reads and normalizes a designer's pictures. They are no part of a pack's fingerprint."""

import struct
import warnings
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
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
# An upright picture may be a whole face, which with its bleed is this large at 300 dpi.
FACE = 825, 1125
# A template's own pictures are kept up to this many pixels a side.
_EMBEDDED_SIDE = 1_700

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
_QUARTER_TURNS = [_TURNS[orientation] for orientation in (5, 6, 7, 8)]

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


class LazyArtwork(Mapping[str, bytes]):
    """Pictures by card id, each of which is read when it is asked for, and is not kept."""

    def __init__(self, readers: Mapping[str, Callable[[], bytes]]) -> None:
        self._readers = readers

    def __getitem__(self, card: str) -> bytes:
        return self._readers[card]()

    def __contains__(self, card: object) -> bool:
        return card in self._readers

    def __iter__(self) -> Iterator[str]:
        return iter(self._readers)

    def __len__(self) -> int:
        return len(self._readers)


def open_artwork(pack: Path | None, cards: Mapping[str, Any]) -> LazyArtwork:
    """`read_artwork` for a job too large to hold. A faulty picture raises when it is read."""
    files = find_artwork(pack) if pack else {}
    chosen = match_to_cards(files, cards, warn)
    return LazyArtwork({card: partial(_read, files, card, chosen[card]) for card in chosen})


def _tidied(
    files: ArtFiles, cards: Mapping[str, Any], on_warning: WarningHandler
) -> dict[str, bytes]:
    artwork: dict[str, bytes] = {}
    problems = []
    chosen = match_to_cards(files, cards, on_warning)
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        readings = {card: pool.submit(_read, files, card, chosen[card]) for card in chosen}
    for card, reading in readings.items():
        try:
            artwork[card] = reading.result()
        except PackError as error:
            problems += error.problems
    if problems:
        raise PackError(problems)
    return artwork


def _read(files: ArtFiles, card: str, names: list[str]) -> bytes:
    name, *others = names
    problems = [f'{other}\n{name} is a picture of "{card}" too. Keep one.' for other in others]
    try:
        jpeg = tidy_picture(files[name](MAX_PICTURE_BYTES + 1))
    except InputError as error:
        problems.append(f"{name}\n{error}")
    except OSError as error:
        problems.append(f"{name}\nThis file cannot be read: {error.strerror}.")
    if problems:
        raise PackError(problems)
    return jpeg


def tidy_picture(raw: bytes) -> bytes:
    """Convert a PNG, JPEG or WebP to an upright JPEG of a card's size, with no metadata."""
    with _opened(raw) as picture:
        is_turned = _turn_of(picture) in _QUARTER_TURNS
        is_tall = picture.width > picture.height if is_turned else picture.height > picture.width
        picture.draft(None, (max(FACE),) * 2 if is_tall else (HEIGHT, HEIGHT))
        picture.load()
        flat = _flattened(_fitted(_upright(picture)), picture.info.get("icc_profile"))
    tidied = BytesIO()
    # A whole face has lettering, which coarser colour would blur.
    flat.save(tidied, "JPEG", quality=95 if is_tall else 88, subsampling=0 if is_tall else 2)
    return tidied.getvalue()


def embeddable_picture(raw: bytes, side: int = _EMBEDDED_SIDE) -> tuple[bytes, int]:
    """Write a template's picture anew, so that it is nothing else. Also counts its pixels."""
    with _opened(raw) as picture:
        picture.draft(None, (side, side))
        image = _in_colour(_upright(picture))
        image.thumbnail((side, side))
        file = BytesIO()
        if image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255):
            image.save(file, "PNG", compress_level=1, icc_profile=None)
        else:
            flat = _flattened(image, picture.info.get("icc_profile"))
            flat.save(file, "JPEG", quality=95, subsampling=0)
    return file.getvalue(), image.width * image.height


@contextmanager
def _opened(raw: bytes) -> Iterator[Image.Image]:
    """Open a picture within the limits, and turn any failure to decode it into an `InputError`."""
    if len(raw) > MAX_PICTURE_BYTES:
        raise InputError(_TOO_MANY_BYTES)
    try:
        picture = Image.open(BytesIO(raw), formats=["PNG", "JPEG", "WEBP"])
        # Only the file's heading has been read so far.
        if picture.width * picture.height > MAX_PICTURE_PIXELS:
            raise InputError(_TOO_MANY_PIXELS)
        yield picture
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise InputError(_TOO_MANY_PIXELS) from None
    except UnidentifiedImageError:
        raise InputError("This is not a PNG, JPEG or WebP picture.") from None
    except (OSError, SyntaxError, ValueError):
        raise InputError("The picture is damaged. Save it again.") from None


def _turn_of(picture: Image.Image) -> Image.Transpose | None:
    """The turn that a picture's EXIF orientation asks for.

    `ImageOps.exif_transpose` would also rewrite the EXIF data, and fail on any damaged entry.
    """
    try:
        return _TURNS.get(picture.getexif().get(ExifTags.Base.Orientation, 1))
    except (SyntaxError, ValueError, struct.error):
        return None


def _upright(picture: Image.Image) -> Image.Image:
    turn = _turn_of(picture)
    return picture if turn is None else picture.transpose(turn)


def _in_colour(picture: Image.Image) -> Image.Image:
    if picture.mode == "I;16":  # Converting would clip it to white.
        picture = picture.point(lambda level: level / 256).convert("L")
    if picture.has_transparency_data or picture.mode not in ("RGB", "CMYK"):
        return picture.convert("RGBA")
    return picture


def _fitted(picture: Image.Image) -> Image.Image:
    """Cut a picture to its middle, if it is far longer than any window, and scale it down."""
    width, height = min(picture.width, 2 * picture.height), min(picture.height, 2 * picture.width)
    scale = min(1, max(FACE[0] / width, FACE[1] / height) if height > width else HEIGHT / height)
    return ImageOps.fit(_in_colour(picture), (round(width * scale), round(height * scale)))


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
