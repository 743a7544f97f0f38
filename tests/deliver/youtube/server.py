"""YouTube's and OAuth's documented protocols on a loopback port, with faults on request."""

import email
import json
import re
import threading
import traceback
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from tests.deliver.youtube.channel import ApiError, Channel
from tests.deliver.youtube.discovery import SCOPE, check_request, method_at

BLOCK = 256 * 1024
SECRET = "s3cret"  # part of every token and upload address


class Hangup(Exception):
    """Close the connection with no reply."""


@dataclass
class Upload:
    video: str
    size: int
    content: bytearray = field(default_factory=bytearray)


class Server(ThreadingHTTPServer):
    """`before` and `after` are called with each call's name, and raise to make it fail."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.channel = Channel()
        self.uploads, self.calls, self.breaches = {}, [], []
        self.video_bytes = 0
        self.most_kept = None  # of each chunk
        self.access_token = f"access-{SECRET}"
        self.mend()
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()

    def mend(self):
        self.before = self.after = lambda name: None

    def expire_uploads(self):
        for upload in self.uploads.values():
            if upload.video not in self.channel.files:
                self.channel.videos[upload.video]["status"]["uploadStatus"] = "failed"
        self.uploads.clear()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def answer(self):
        self.content = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.route, self.query = (
            urlsplit(self.path).path,
            dict(parse_qsl(urlsplit(self.path).query)),
        )
        try:
            name, act = self.action()
            self.server.calls.append(name)
            self.server.before(name)
            bearer = f"Bearer {self.server.access_token}"
            if name != "token" and self.headers["Authorization"] != bearer:
                raise ApiError(401, "authError")
            reply = act()
            self.server.after(name)
        except Hangup:
            self.close_connection = True
            return
        except ApiError as error:
            details = {"message": "as injected", "errors": [{"reason": error.reason}]}
            reply = error.status, {}, {"error": error.reason if name == "token" else details}
        except Exception:
            self.server.breaches.append(traceback.format_exc())
            reply = 400, {}, None
        self.reply(*reply)

    do_GET = do_POST = do_PUT = do_DELETE = answer

    def action(self):
        if self.route == "/token":
            return "token", self.token
        if "upload_id" in self.query:
            return ("chunk" if self.content else "progress"), self.chunk
        method = method_at(self.command, self.route)
        name = method["id"].removeprefix("youtube.")
        return name, lambda: self.call(name, method)

    def token(self):
        form = dict(parse_qsl(self.content.decode()))
        assert form.get("refresh_token") == f"refresh-{SECRET}" or form["code_verifier"]
        tokens = {"access_token": self.server.access_token, "refresh_token": f"refresh-{SECRET}"}
        return 200, {}, tokens | {"expires_in": 3600, "token_type": "Bearer", "scope": SCOPE}

    def call(self, name, method):
        body, media = self.content, None
        if self.query.get("uploadType") == "media":
            body, media = b"", body
        elif self.query.get("uploadType") == "multipart":
            head = f"Content-Type: {self.headers['Content-Type']}\n\n".encode()
            parts = email.message_from_bytes(head + body).get_payload()
            body, media = (part.get_payload(decode=True) for part in parts)
        body = json.loads(body or "null")
        check_request(method, self.query, body)
        if name != "videos.insert":
            result = getattr(self.server.channel, name.replace(".", "_"))(self.query, body, media)
            return (204 if result is None else 200), {}, result
        assert self.query["uploadType"] == "resumable"
        assert self.headers["X-Upload-Content-Type"].startswith("video/")
        video = self.server.channel.begin_video(body)
        key = f"{video}-{SECRET}"
        self.server.uploads[key] = Upload(video, int(self.headers["X-Upload-Content-Length"]))
        return 200, {"Location": f"{self.server.url}{self.route[1:]}?upload_id={key}"}, None

    def chunk(self):
        upload = self.server.uploads.get(self.query["upload_id"])
        if upload is None:
            raise ApiError(404, "notFound")
        span, size = re.fullmatch(r"bytes (\S+)/(\d+)", self.headers["Content-Range"]).groups()
        assert self.command == "PUT" and int(size) == upload.size
        if span != "*":
            first, last = map(int, span.split("-"))
            assert first == len(upload.content) and last + 1 - first == len(self.content)
            assert last + 1 == upload.size or len(self.content) % BLOCK == 0
            upload.content += self.content[: self.server.most_kept]
            self.server.video_bytes += len(self.content)
            if len(upload.content) == upload.size:
                self.server.channel.finish_video(upload.video, bytes(upload.content))
        if len(upload.content) == upload.size:
            return 201, {}, self.server.channel.videos[upload.video]
        return 308, {"Range": f"bytes=0-{len(upload.content) - 1}"} if upload.content else {}, None

    def reply(self, status, headers, body):
        content = b"" if body is None else json.dumps(body).encode()
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(content)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *args):
        pass
