"""Says why pip failed, and what would work. Like bootstrap.py, it has only the standard library."""

import platform
import re
import sys
import sysconfig

NEWEST_TESTED_PYTHON = (3, 14)
OLDEST_MACOS = 14  # that av has wheels for

# With no network, pip too ends in "No matching distribution", so this is looked for first.
_NETWORK = re.compile(
    r"Retrying \(|Could not fetch URL|ConnectionError|ProxyError|TimeoutError|SSLError|"
    r"Connection (broken|interrupted|timed out)|incomplete-download|HTTP error \d"
)
# Anchored, since what pip passes on from a build of its own is indented.
_NO_WHEEL = (
    r"^ERROR: No matching distribution found for ([\w.-]+)",
    r"no matching distributions available for your environment:\s+([\w.-]+)",
    r"^(?:ERROR: )?Failed to build '?([\w.-]+)(?:'| [\w. -]+$|$)",
    # An older pip leaves the name out. It is that of the last source archive.
    r"\A(?s:.*)^(?:  Downloading|  Using cached|Processing) (?:.*[/\\])?([\w.-]+?)-\d\S*\.tar\.gz"
    r"(?s:.*)^ *error: subprocess-exited-with-error",
)


def explained(output: str) -> str:
    """The cause and the cure, from all that pip printed."""
    if "SOCKS" in output:
        return (
            "pip cannot use your SOCKS proxy. Unset ALL_PROXY and HTTPS_PROXY, or set them to "
            "an HTTP proxy, and run this again."
        )
    if "No space left on device" in output:
        return "The disk is full. Make 1 GB of room, and run this again."
    if library := _without_a_wheel(output):
        python = "Python {}.{} on {}".format(*sys.version_info[:2], _system())
        return f"{library} has no wheel (a ready-built package) for {python}. {_what_would_work()}"
    if _NETWORK.search(output):
        return "Check the network, and run this again."
    return "The lines above, from pip, say why."


def _without_a_wheel(output: str) -> str:
    # A hiccup that pip got over is no cause: only trouble since the last file arrived counts.
    if _NETWORK.search(re.split(r"(?m)^ *(?:Downloading|Using cached) ", output)[-1]):
        return ""
    found = (re.search(pattern, output, re.MULTILINE) for pattern in _NO_WHEEL)
    library = next((match[1] for match in found if match), "")
    return "" if library == "playbyear" else library


def _system() -> str:
    macos = platform.mac_ver()[0]
    return f"macOS {macos}" if macos else sysconfig.get_platform()


def _what_would_work() -> str:
    macos, newest = platform.mac_ver()[0], "{}.{}".format(*NEWEST_TESTED_PYTHON)
    changes = {
        f"Python 3.11 to {newest}": sys.version_info[:2] > NEWEST_TESTED_PYTHON,
        f"macOS {OLDEST_MACOS} or newer": macos and int(macos.split(".")[0]) < OLDEST_MACOS,
        "the x64 build of Python, which Windows 11 on Arm can run": _system() == "win-arm64",
        "a 64-bit system and Python": sys.maxsize < 2**32,
    }
    if needed := [change for change, applies in changes.items() if applies]:
        return f"Run this again with {' and '.join(needed)}."
    return (
        f"Use 64-bit Python 3.11 to {newest} on Linux with glibc (such as Debian 12 or "
        f"Raspberry Pi OS), macOS {OLDEST_MACOS} or newer, or Windows x64."
    )
