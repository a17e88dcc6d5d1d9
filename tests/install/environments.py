"""Virtual environments that hold only what a distribution declares, made without a network."""

from importlib.metadata import distribution

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name


def needed_by(requirements, extras=()):
    """The installed distributions that these requirement lines pull in, by name."""
    found = {}
    for requirement in map(Requirement, requirements or []):
        marker = requirement.marker
        if not marker or any(marker.evaluate({"extra": extra}) for extra in ["", *extras]):
            installed = distribution(requirement.name)
            found[canonicalize_name(requirement.name)] = installed
            found |= needed_by(installed.requires, requirement.extras)
    return found


def lend(requirements, folder):
    """Links the packages that the requirements need from the test's environment into a folder."""
    folder.mkdir(exist_ok=True)
    for installed in needed_by(requirements).values():
        for name in {file.parts[0] for file in installed.files} - {"..", "__pycache__"}:
            if not (folder / name).exists():
                (folder / name).symlink_to(installed.locate_file(name))
