"""Builds the site, and serves it on the loopback address as a static host would."""

import gzip
import mimetypes
import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple, Self
from urllib.parse import urlsplit

from scripts.harness import ROOT

_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}


def build_site(out: Path, model: Path | None = None) -> Path:
    own_model = ["--model", str(model)] if model else []
    command = ["node", "scripts/build.js", "--out", str(out), *own_model]
    subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    return out


class Reply(NamedTuple):
    status: int
    body: bytes
    cut_after: int | None = None  # send only this many bytes, and hang up


class Host:
    """Serves a folder under a sub-path. With `like_pages`, it compresses and allows caching as GitHub Pages does."""

    def __init__(self, folder: Path, path: str = "/some/path/", like_pages: bool = False) -> None:
        self.folder, self.path, self.like_pages = folder, path, like_pages
        self.sent: list[tuple[str, int]] = []  # each file's name, and the bytes of its body
        self.faults: dict[str, Callable[[bytes], Reply]] = {}  # what to send instead, by file name
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                with suppress(ConnectionError):
                    host._answer(self)

            def log_message(self, *_: object) -> None:
                pass

        self._server = _Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}{path}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def _answer(self, request: BaseHTTPRequestHandler) -> None:
        path = urlsplit(request.path).path
        file = (self.folder / (path.removeprefix(self.path) or "index.html")).resolve()
        if not (file.is_relative_to(self.folder.resolve()) and file.is_file()):
            request.send_error(404)
            return
        status, body, cut_after = self.faults.get(file.name, lambda whole: Reply(200, whole))(file.read_bytes())
        request.send_response(status)
        media_type = _TYPES.get(file.suffix) or mimetypes.guess_type(file)[0] or "application/octet-stream"
        request.send_header("Content-Type", media_type)
        request.send_header("Cache-Control", "max-age=600" if self.like_pages else "no-store")
        if self.like_pages:
            body = _compressed(body)
            request.send_header("Content-Encoding", "gzip")
        request.send_header("Content-Length", str(len(body)))
        request.end_headers()
        self.sent.append((file.name, len(body)))
        request.wfile.write(body[:cut_after])


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # a page opens more connections at once than the default five


@cache
def _compressed(body: bytes) -> bytes:
    return gzip.compress(body, 6)
