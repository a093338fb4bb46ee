"""From a workbook to each sheet's raw rows."""

import io
import zipfile

from python_calamine import CalamineError, CalamineWorkbook

from cdcat_desktop.errors import UserError
from cdcat_desktop.files import ZIP_DAMAGE
from cdcat_desktop.tables.cells import Rows

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")


def workbook_sheets(content: bytes, name: str) -> dict[str, Rows]:
    try:
        if content.startswith(b"PK") and _has_error_cells(content):
            return _sheets_with_errors(content)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        return {sheet: book.get_sheet_by_name(sheet).to_python(skip_empty_area=False) for sheet in book.sheet_names}
    except (CalamineError, *ZIP_DAMAGE) as error:
        raise UserError(
            f"{name} is damaged, has a password, or is not a workbook. Save it again as a plain .xlsx or .csv file."
        ) from error


def _has_error_cells(content: bytes) -> bool:
    """Reading every part also verifies its checksum. calamine does not, and can return wrong cells."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return sum(archive.read(part).count(b' t="e"') for part in archive.infolist()) > 0


def _sheets_with_errors(content: bytes) -> dict[str, Rows]:
    """calamine gives #REF! as an empty cell, which a Q-matrix would take for 0. openpyxl is slower but keeps it."""
    from openpyxl import load_workbook

    book = load_workbook(io.BytesIO(content), data_only=True)
    return {sheet.title: list(sheet.values) for sheet in book.worksheets}
