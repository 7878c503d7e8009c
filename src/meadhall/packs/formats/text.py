"""Turns the bytes of a user's file into text. No other module does."""

import codecs
import re
from collections.abc import Iterable
from contextlib import suppress

import webencodings

from meadhall.kernel.errors import InputError, PackError
from meadhall.packs.warnings import WarningHandler, warn

# For a menu. Any other name that a browser knows will do too.
ENCODINGS = {
    "windows-1252": "Western European (Windows)",
    "macintosh": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "cp437": "United States (DOS)",
    "cp865": "Nordic (DOS)",
    "windows-1250": "Central European (Windows)",
    "iso-8859-2": "Central European (ISO)",
    "cp852": "Central European (DOS)",
    "windows-1257": "Baltic",
    "windows-1251": "Cyrillic (Windows)",
    "koi8-u": "Cyrillic (KOI8)",
    "ibm866": "Cyrillic (DOS)",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "windows-1255": "Hebrew",
    "windows-1256": "Arabic",
    "windows-1258": "Vietnamese",
    "windows-874": "Thai",
    "shift_jis": "Japanese",
    "gb18030": "Chinese (simplified)",
    "big5": "Chinese (traditional)",
    "euc-kr": "Korean",
}

# Python's names for the code pages of DOS and the Mac, most of which browsers lack.
_CODE_PAGE = re.compile(r"cp[0-9]{3,4}|mac[_-]?[a-z0-9]{1,12}", re.IGNORECASE)
_FOREIGN_WORD = re.compile(r"[A-Za-z]{0,15}[^\x00-\x7f][^\x00-\x40]{0,15}")
# Every message that naming an encoding could answer has this.
_OPTION = ", as in --encoding windows-1252"
_ADVICE = f"save it as UTF-8, or name its encoding{_OPTION}."


def decode(
    name: str, raw: bytes, encoding: str | None = None, on_warning: WarningHandler = warn
) -> str:
    """The text of the file `name`. Raises `InputError` if the encoding does not fit it.

    `encoding` is for a file that is not Unicode, so one name serves a folder that has both kinds.
    """
    named = _look_up(encoding) if encoding else None
    # Without its mark, UTF-16 can pass for UTF-8.
    if not (named and named.name.startswith("utf-16")):
        with suppress(UnicodeDecodeError):
            return str(webencodings.decode(raw, "utf-8", errors="strict")[0])
    chosen = named or _look_up(_detected(name, raw))
    try:
        text, used = webencodings.decode(raw, chosen, errors="strict")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding, "replace").count("\n") + 1
        kind = error.encoding if error.encoding.startswith("utf") else chosen.name
        raise InputError(
            f"{name}: line {line} is not text in {kind}. To mend that, {_ADVICE}"
        ) from None
    if not used.name.startswith("utf"):
        on_warning(_guess(name, text, used.name))
    return str(text)


def encodings_to_offer(messages: Iterable[str]) -> dict[str, str] | None:
    """The menu of encodings, if choosing one could answer any of these messages."""
    return ENCODINGS if any(_OPTION in message for message in messages) else None


def without_option(message: str) -> str:
    """The message for a page, which has a menu in place of the command line's option."""
    # Any other message may be a `Problem`, whose cell `replace` would lose.
    return message.replace(_OPTION, "") if _OPTION in message else message


def _detected(name: str, raw: bytes) -> str:
    try:
        from rs_chardet import detect_rs_enc_name
    except ImportError:  # It is installed only on the systems that it has been built for.
        raise InputError(f"{name} is not Unicode. To have it read, {_ADVICE}") from None
    return str(detect_rs_enc_name(raw))


def _look_up(name: str) -> webencodings.Encoding:
    if found := webencodings.lookup(name if name.isascii() else ""):
        return found
    try:
        return webencodings.Encoding(
            name, codecs.lookup(name if _CODE_PAGE.fullmatch(name) else "")
        )
    except LookupError:
        known = ", ".join(ENCODINGS)
        raise InputError(f'There is no encoding "{name:.40}". Choose from: {known}.') from None


def _guess(name: str, text: str, encoding: str) -> str:
    word = _FOREIGN_WORD.search(text)
    sample = f', which gives "{word[0]}"' if word else ""
    return f"{name} is not Unicode, and was read as {encoding}{sample}. If that is wrong, {_ADVICE}"


def pack_text(name: str, raw: bytes, encoding: str | None, on_warning: WarningHandler) -> str:
    """`decode` for one of a pack's files, which raises `PackError`."""
    try:
        return decode(name, raw, encoding, on_warning)
    except InputError as error:
        raise PackError([str(error)]) from None
