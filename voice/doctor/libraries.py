"""Checks the Python libraries. It needs none of them, so it can name any that is missing."""

import importlib
import re
from collections.abc import Iterable
from importlib import metadata

from voice.doctor.findings import Finding, fault

_MODULES = {"pyyaml": "yaml"}
# Importing it starts PortAudio, whose faults have cures of their own in the check of devices.
_NOT_IMPORTED = {"sounddevice"}


def required_libraries() -> list[str]:
    requirements = metadata.requires("playbyear") or []
    return [re.split(r"[^\w.-]", line)[0] for line in requirements if ";" not in line]


def check_libraries(names: Iterable[str]) -> Finding:
    versions, broken = {}, []
    for name in names:
        try:
            versions[name] = metadata.version(name)
            if (module := name.lower().replace("-", "_")) not in _NOT_IMPORTED:
                importlib.import_module(_MODULES.get(module, module))
        except Exception:  # a damaged library can raise anything as it loads
            broken.append(name)
    if broken:
        cure = f"run pip install --force-reinstall {' '.join(broken)}"
        return fault("libraries", f"These libraries do not load: {', '.join(broken)}; {cure}.")
    return Finding(
        "libraries", f"All {len(versions)} libraries load.", facts={"versions": versions}
    )
