"""Finds a browser: Playwright's own or the system's. Where there is neither, it installs one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserType

# For each engine: the programs that can stand in for Playwright's build, and the Debian packages that hold them.
_SYSTEM = {
    "chromium": (["chromium", "google-chrome"], ["chromium"]),
    "firefox": (["firefox-esr"], ["firefox-esr"]),
    "webkit": (["WebKitWebDriver"], ["webkit2gtk-driver", "xvfb"]),
}


def system_browser(engine: BrowserType) -> str | None:
    """The program to drive for this engine, or None where Playwright has its own."""
    if Path(engine.executable_path).exists():
        return None
    if not _on_path(engine.name):
        _install(engine.name)
    return _on_path(engine.name)


def launch_options(engine: BrowserType) -> dict[str, Any]:
    """How Playwright starts this engine here."""
    program = system_browser(engine)
    if engine.name == "chromium":  # the full browser, not the cut-down headless shell
        return {"executable_path": program or engine.executable_path}
    return {"executable_path": program, "channel": "moz-firefox"} if program else {}


def _on_path(engine: str) -> str | None:
    if engine == "webkit" and not shutil.which("Xvfb"):
        return None
    return next(filter(None, map(shutil.which, _SYSTEM[engine][0])), None)


def _install(engine: str) -> None:
    """Debian packages all three engines. Elsewhere, Playwright downloads its own."""
    release = Path("/etc/os-release")
    if release.exists() and "ID=debian" in release.read_text().splitlines():
        sudo = ["sudo"] if os.geteuid() else []
        apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--yes", "--quiet"]
        subprocess.run([*apt, "update"], check=True)
        subprocess.run(
            [*apt, "install", "--no-install-recommends", "fonts-dejavu-core", *_SYSTEM[engine][1]], check=True
        )
    else:
        libraries = ["--with-deps"] if shutil.which("apt-get") else []
        subprocess.run([sys.executable, "-m", "playwright", "install", *libraries, engine], check=True)
