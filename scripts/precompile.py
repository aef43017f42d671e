"""Turns a zip of Python sources into a zip of bytecode. The build runs this in Pyodide, whose bytecode it must be."""

import io
import marshal
import zipfile
from importlib.util import MAGIC_NUMBER

# Terminals, servers, debuggers and the like: nothing in a worker imports them, and every visitor would download them.
UNUSED = (
    *("__phello__/", "_pyrepl/", "multiprocessing/", "sqlite3/", "unittest/", "wsgiref/", "xml/", "xmlrpc/"),
    *("_pydecimal.py", "_pyio.py", "doctest.py", "ftplib.py", "http/server.py", "imaplib.py", "mailbox.py"),
    *("optparse.py", "pdb.py", "pickletools.py", "poplib.py", "pydoc.py", "smtplib.py", "socketserver.py"),
)
_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # PEP 552: do not look for a source to compare with


def bytecode(name: str, source: bytes) -> bytes:
    # Pyodide reads its own docstrings, so they stay; asserts and the other docstrings go.
    optimize = 1 if name.startswith(("pyodide/", "_pyodide/")) else 2
    return (
        MAGIC_NUMBER + _UNCHECKED + marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=optimize))
    )


def precompile(sources: str, target: str) -> None:
    archive = io.BytesIO()
    with zipfile.ZipFile(sources) as plain, zipfile.ZipFile(archive, "w") as compiled:
        for name in sorted(plain.namelist()):
            if name.endswith(".py") and not name.startswith(UNUSED):
                # A bare ZipInfo has a fixed date, so the same sources give the same bytes.
                compiled.writestr(
                    zipfile.ZipInfo(name + "c"), bytecode(name, plain.read(name)), zipfile.ZIP_DEFLATED, 9
                )
    with open(target, "wb") as file:
        file.write(archive.getvalue())
