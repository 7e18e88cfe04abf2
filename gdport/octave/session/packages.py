"""Octave Forge packages, which are loaded only once a call has failed for want of one."""

import re


def add_wanted_package(message: str, loaded: list[str]) -> bool:
    """Add to `loaded` the installed package that Octave's error asks for, and return whether there was one."""
    wanted = re.search(r"belongs to the (\S+) package.*installed,? but not loaded", " ".join(message.split()))
    if wanted and wanted[1] not in loaded:
        loaded.append(wanted[1])
        return True
    return False
