"""The designer's own pictures. They are no part of a pack's meaning, or of its fingerprint."""

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from meadhall.kernel.errors import InputError, PackError

MAX_PICTURE_BYTES = 5_000_000
MAX_PICTURE_PIXELS = 25_000_000
# A card's window is at most 160 points each way, and this is that at a little over 300 dpi.
HEIGHT = 700

# Pillow works on other cores, but the largest picture takes 100 MB.
_AT_ONCE = 4
_ENDINGS = (".png", ".jpg", ".jpeg", ".webp")
_TOO_MANY_BYTES = f"The picture is larger than {MAX_PICTURE_BYTES:,} bytes."
_TOO_MANY_PIXELS = f"The picture has more than {MAX_PICTURE_PIXELS:,} pixels."


def art_folder(pack: Path) -> Path:
    return (pack if pack.is_dir() else pack.parent) / "art"


def read_artwork(pack: Path | None) -> dict[str, bytes]:
    """By card id, the pictures in the `art` folder of a pack's folder, or beside its file."""
    if pack is None:
        return {}
    folder = art_folder(pack)
    return _tidied({path.name: partial(_read, path) for path in folder.glob("[!.]*")})


def artwork_in(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """By card id, the pictures among some uploaded files."""
    return _tidied({name: partial(bytes, raw) for name, raw in files.items()})


def _tidied(files: Mapping[str, Callable[[], bytes]]) -> dict[str, bytes]:
    artwork: dict[str, bytes] = {}
    problems = []
    # Other files may be the designer's drafts.
    names = sorted(name for name in files if name.lower().endswith(_ENDINGS))
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        readings = [pool.submit(lambda read: tidy_picture(read()), files[name]) for name in names]
    for name, reading in zip(names, readings, strict=True):
        card = name.rpartition(".")[0].lower()
        try:
            if card in artwork:
                raise InputError(f'There is another picture of "{card}". Keep one.')
            artwork[card] = reading.result()
        except InputError as error:
            problems.append(f"art/{name}\n{error}")
        except OSError as error:
            problems.append(f"art/{name}\nThis file cannot be read: {error.strerror}.")
    if problems:
        raise PackError(problems)
    return artwork


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_PICTURE_BYTES + 1)


def tidy_picture(raw: bytes) -> bytes:
    """A PNG, JPEG or WebP as an upright JPEG, no larger than a card needs, with no metadata."""
    if len(raw) > MAX_PICTURE_BYTES:
        raise InputError(_TOO_MANY_BYTES)
    try:
        picture = Image.open(BytesIO(raw), formats=["PNG", "JPEG", "WEBP"])
        # Only the file's heading has been read so far.
        if picture.width * picture.height > MAX_PICTURE_PIXELS:
            raise InputError(_TOO_MANY_PIXELS)
        picture.draft(None, (HEIGHT, HEIGHT))
        ImageOps.exif_transpose(picture, in_place=True)
        flat = _flattened(_fitted(picture), picture.info.get("icc_profile"))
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
    """Its colours in sRGB, on white. The image is a new one, and so has none of its metadata."""
    flat = Image.new("RGB", picture.size, "white")
    mask = picture if picture.mode == "RGBA" else None
    if profile:
        # With a profile that is broken, the colours are taken as they come.
        with suppress(ImageCms.PyCMSError):
            profiles = BytesIO(profile), ImageCms.createProfile("sRGB")
            picture = ImageCms.profileToProfile(picture, *profiles, outputMode="RGB") or picture
    flat.paste(picture, mask=mask)
    return flat
