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
    programs, packages = _SYSTEM[engine.name]

    def installed() -> str | None:
        return next(filter(None, map(shutil.which, programs)), None)

    if Path(engine.executable_path).exists():
        return None
    if not installed():
        if _install_with_playwright(engine.name):
            return None
        _install_with_apt(packages)
    if not installed():
        raise RuntimeError(f"No {engine.name} could be installed. Put one of {programs} on the PATH.")
    return installed()


def launch_options(engine: BrowserType) -> dict[str, Any]:
    """How Playwright starts Chromium or Firefox here."""
    program = system_browser(engine)
    if engine.name == "chromium":  # the full browser, not the cut-down headless shell
        return {"executable_path": program or engine.executable_path}
    return {"executable_path": program, "channel": "moz-firefox"} if program else {}


def _as_root() -> list[str]:
    return [] if os.geteuid() == 0 else ["sudo"]


def _install_with_playwright(name: str) -> bool:
    playwright = [sys.executable, "-m", "playwright"]
    if subprocess.run([*playwright, "install", name], check=False).returncode != 0:
        return False
    if shutil.which("apt-get"):
        subprocess.run([*playwright, "install-deps", name], check=True)
    return True


def _install_with_apt(packages: list[str]) -> None:
    if shutil.which("apt-get"):
        apt = [*_as_root(), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--yes", "--quiet"]
        subprocess.run([*apt, "update"], check=True)
        subprocess.run([*apt, "install", "--no-install-recommends", "fonts-dejavu-core", *packages], check=True)
