"""Lists and other tabular data as CSV and XLSX, and lists imported from a file."""

from app.spreadsheets.draft import Imported
from app.spreadsheets.export import list_table
from app.spreadsheets.importing import read_file
from app.spreadsheets.tables import Cell, Table, csv_bytes, xlsx_bytes

__all__ = ["Cell", "Imported", "Table", "csv_bytes", "list_table", "read_file", "xlsx_bytes"]
