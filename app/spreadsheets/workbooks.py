"""Opens an XLSX, XLS or ODS file in a process of its own, with a cap on memory and time.

calamine holds a sheet as one dense rectangle, and aborts its process when memory runs out. A file
of 2 kB with one far cell is enough for that, so the server never calls the library itself.
"""

import logging
import os
import pickle
import subprocess
import sys

from app.language import phrase
from app.rules import RuleError
from app.spreadsheets import workbook_main
from app.spreadsheets.limits import UNREADABLE, Limits
from app.spreadsheets.workbook_main import OLE, ZIP, Cause, Rows

_log = logging.getLogger("app.spreadsheets")
_REFUSALS: dict[Cause, str] = {
    "unreadable": UNREADABLE,
    "large": (
        phrase(
            "Die Datei ist entpackt zu groß oder hat Einträge weit außerhalb der Tabelle. Bitte "
            "nur die Tabelle in eine neue Datei kopieren."
        )
    ),
}
_FAILED = phrase("Die Datei ließ sich gerade nicht öffnen. Bitte noch einmal versuchen.")
# The process limits its own processor time. This is for one that gets none, or hangs.
_HUNG_AFTER_SECONDS = 30


def is_workbook(data: bytes) -> bool:
    return data.startswith((*ZIP, OLE))


def visible_sheets(data: bytes, limits: Limits) -> list[tuple[str, Rows]]:
    """Each sheet's name and rows. Raises RuleError."""
    # To unpickle a phrase, the process would have to import our package.
    numbers = {name: value for name, value in vars(limits).items() if isinstance(value, int)}
    try:
        done = subprocess.run(
            # By its path: with -m, importing our package would take longer than the work.
            [sys.executable, "-P", workbook_main.__file__],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
            input=pickle.dumps((data, numbers)),
            capture_output=True,
            timeout=_HUNG_AFTER_SECONDS,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        _log.error("The process for a workbook failed: %s", error)
        raise RuleError("file", _FAILED) from None
    if done.returncode == 1:
        # Python's own status. It failed outside the reading, so the text quotes no cell.
        _log.error("The process for a workbook failed:\n%s", done.stderr.decode(errors="replace"))
        raise RuleError("file", _FAILED)
    if done.returncode:
        raise RuleError("file", _REFUSALS["large"])
    answer: Cause | list[tuple[str, Rows]] = pickle.loads(done.stdout)
    if isinstance(answer, str):
        raise RuleError("file", _REFUSALS[answer])
    return answer
