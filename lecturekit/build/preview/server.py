"""Serve the page, the state and the draft from memory: no path of a request reaches the disk."""

import json
import threading
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from lecturekit.build.preview.state import Board
from lecturekit.errors import LectureError

HOST = "127.0.0.1"
POLL_SECONDS = 20
PAGE = Path(__file__).with_name("page.html")


def serve(board: Board, port: int) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            url = urlsplit(self.path)
            # Another site could point its own name at loopback and read the draft.
            if self.headers.get("Host", "").partition(":")[0] not in (HOST, "localhost"):
                self.send_error(HTTPStatus.FORBIDDEN)
            elif url.path == "/":
                self._send(PAGE.read_bytes(), "text/html; charset=utf-8")
            elif url.path == "/state":
                state = board.after(url.query, POLL_SECONDS)
                shown = {**vars(state), "draft": state.draft.key, "findings": state.draft.findings}
                self._send(json.dumps(shown).encode(), "application/json")
            elif url.path == "/video":
                self._send(board.state.draft.video, "video/mp4")
            elif url.path == "/captions":
                self._send(board.state.draft.captions, "text/vtt; charset=utf-8")
            else:
                self.send_error(HTTPStatus.NOT_FOUND)

        def _send(self, body: bytes, kind: str) -> None:
            with suppress(ConnectionError):  # the page was closed
                self.send_response(HTTPStatus.OK)
                self.send_header("Content-Type", kind)
                self.send_header("Content-Length", str(len(body)))
                self.send_header("Cache-Control", "no-store")
                self.end_headers()
                self.wfile.write(body)

        def log_message(self, format: str, *args: Any) -> None:
            """The terminal is for the build's messages."""

    try:
        server = ThreadingHTTPServer((HOST, port), Handler)
    except OSError as error:
        raise LectureError(f"cannot serve on port {port}: {error.strerror}") from None
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server
