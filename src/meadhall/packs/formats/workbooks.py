"""Opens spreadsheet files. calamine would be quicker, but it reads `#NAME?` as an empty cell."""

import io
import warnings
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from xml.etree.ElementTree import fromstring

from meadhall.kernel.errors import PackError
from meadhall.packs.formats.cells import Book, Rows
from meadhall.packs.formats.excel_xml import WORKBOOK, excel_xml_book
from meadhall.packs.formats.ods import ods_book
from meadhall.packs.warnings import WarningHandler, warn

MAX_UNPACKED_BYTES = 40_000_000
_MAX_MEMBERS = 2000
_OLE = b"\xd0\xcf\x11\xe0"
_PICTURE_FOLDERS = ("xl/media/", "Pictures/")
# By a part that only they have, the workbooks that no library reads without losing their errors.
_UNSUPPORTED = {
    "xl/workbook.bin": "Excel's binary form",
    "Index/Document.iwa": "the form of Numbers",
}


@contextmanager
def reading(name: str) -> Iterator[None]:
    """Turn any failure of a library on this file into a `PackError`, and silence its warnings."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except PackError:
        raise
    except Exception as error:
        cause = f"It is damaged, has a password, or is not what its name says ({error!s:.100})."
        raise PackError([f"{name}: this file cannot be read. {cause}"]) from None


def open_zip(name: str, raw: bytes) -> zipfile.ZipFile:
    """Open a zip, unless it is a zip bomb. No member can give more bytes than it declares."""
    with reading(name):
        archive = zipfile.ZipFile(io.BytesIO(raw))
    members = archive.infolist()
    if len(members) > _MAX_MEMBERS or sum(m.file_size for m in members) > MAX_UNPACKED_BYTES:
        limits = f"{MAX_UNPACKED_BYTES:,} bytes or {_MAX_MEMBERS:,} files"
        raise PackError([f"{name}: this file unpacks to more than {limits}."])
    return archive


def workbook(name: str, raw: bytes, on_warning: WarningHandler = warn) -> Book:
    """Open a workbook in any format, which is detected from its contents."""
    if not raw:
        raise PackError([f"{name}: this file is empty. Save or download it again."])
    archive = open_zip(name, raw) if raw.startswith(b"PK") else None
    parts = archive.namelist() if archive else []
    for part, form in _UNSUPPORTED.items():
        if part in parts:
            raise PackError([f"{name}: this workbook is in {form}. Save it as .xlsx."])
    if any(part.startswith(_PICTURE_FOLDERS) for part in parts):
        on_warning(
            f"The pictures inside {name} are not read. Artwork goes into a folder called art."
        )
    with reading(name):
        book = _zipped_book(archive) if archive else _unzipped_book(raw)
    return {title: cache(partial(_guarded, name, rows)) for title, rows in book.items()}


def _zipped_book(archive: zipfile.ZipFile) -> Book:
    if "content.xml" in archive.namelist():
        return ods_book(fromstring(archive.read("content.xml")))
    from meadhall.packs.formats.xlsx import xlsx_book  # Late, as openpyxl is slow to load.

    return xlsx_book(archive)


def _unzipped_book(raw: bytes) -> Book:
    if raw.startswith(_OLE):
        from meadhall.packs.formats.xls import xls_book

        return xls_book(raw)
    root = fromstring(raw)
    return excel_xml_book(root) if root.tag == WORKBOOK else ods_book(root)


def _guarded(name: str, rows: Callable[[], Rows]) -> Rows:
    with reading(name):
        return rows()
