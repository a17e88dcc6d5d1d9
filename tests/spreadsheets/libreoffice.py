"""Files as LibreOffice Calc saves them in a German locale."""

import os
import subprocess

ENDINGS = ("xlsx", "xls", "ods")
# The locale gives new cells their formats, and so decides what is taken for a date.
_GERMAN = """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Setup/L10N">
<prop oor:name="ooSetupSystemLocale"><value>de-DE</value></prop></item></oor:items>"""


def saved(files, folder):
    """Each of `files`, which are bytes by name, in every format: by the name's stem and ending."""
    (folder / "profile/user").mkdir(parents=True)
    (folder / "profile/user/registrymodifications.xcu").write_text(_GERMAN)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    paths = [folder / name for name in files]
    command = ["soffice", f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless"]
    if all(path.suffix == ".csv" for path in paths):
        # Split at semicolons and commas, quotes, UTF-8, from row 1, German, and recognise dates.
        command.append("--infilter=CSV:59/44,34,76,1,,1031,false,true")
    for ending in ENDINGS:
        subprocess.run(
            [*command, "--convert-to", ending, "--outdir", folder / "saved", *paths],
            env=os.environ | {"HOME": str(folder)},
            capture_output=True,
            check=True,
            timeout=300,
        )
    return {
        (path.stem, ending): (folder / "saved" / f"{path.stem}.{ending}").read_bytes()
        for path in paths
        for ending in ENDINGS
    }
