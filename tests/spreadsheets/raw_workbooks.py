"""Workbooks from raw XML, for what no spreadsheet would write."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from tests.spreadsheets.samples import as_xlsx


def zipped(parts):
    out = BytesIO()
    with ZipFile(out, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


def unzipped(data):
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def xlsx(rows, shared=""):
    parts = unzipped(as_xlsx())
    parts["xl/worksheets/sheet1.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    parts["xl/sharedStrings.xml"] = f"<sst><si><t>{shared}</t></si></sst>"
    return zipped(parts)


def ods(*sheets, end="</table:table></office:spreadsheet></office:body></office:document-content>"):
    tables = "</table:table>".join(
        f'<table:table table:name="Tabelle{number}">{rows}' for number, rows in enumerate(sheets, 1)
    )
    content = f"<office:document-content><office:body><office:spreadsheet>{tables}{end}"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": content,
        }
    )


def ods_block(text, *, rows=1, columns=1):
    """One cell, repeated across and down."""
    kind = ' office:value-type="string"' if text else ""
    return (
        f'<table:table-row table:number-rows-repeated="{rows}">'
        f'<table:table-cell table:number-columns-repeated="{columns}"{kind}>'
        f"<text:p>{text}</text:p></table:table-cell></table:table-row>"
    )


def _corners(far):
    return xlsx(f'<row><c r="A1"><v>1</v></c></row><row><c r="{far}"><v>1</v></c></row>')


# Each is a small file, and far more once it is read.
SWELLING = {
    "XLSX, the last cell": lambda: _corners("XFD1048576"),
    "XLSX, a far cell": lambda: _corners("CV100000"),
    "XLSX, one long text in every cell": lambda: xlsx(
        ("<row>" + '<c t="s"><v>0</v></c>' * 50 + "</row>") * 1000, "a" * 30_000
    ),
    "XLSX, 50 MB of spaces": lambda: xlsx(" " * 51_000_000),
    "ODS, a cell repeated everywhere": lambda: ods(ods_block("a", rows=2**20, columns=2**14)),
    "ODS, a row repeated to the end": lambda: ods(ods_block("a", rows=2**20)),
    "ODS, a long text repeated": lambda: ods(ods_block("a" * 30_000, rows=1000, columns=50)),
    "ODS, many full sheets": lambda: ods(*[ods_block("a", rows=1000, columns=100)] * 20),
    "ODS, endless sheets": lambda: ods(*[ods_block("a")] * 2000),
}
