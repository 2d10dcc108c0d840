"""A plain static file server on the loopback address, and where the built site is."""

import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import TYPE_CHECKING, BinaryIO
from urllib.parse import unquote, urlsplit

if TYPE_CHECKING:
    from io import BytesIO

HOST = "127.0.0.1"
PACKAGE = Path(__file__).resolve().parents[1]

# The system's own table is not to be trusted: Windows often calls a script text/plain.
CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".py": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".map": "application/json",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".xml": "application/xml",
    ".zip": "application/zip",
    ".pyz": "application/zip",
    ".gz": "application/gzip",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webp": "image/webp",
    ".ico": "image/x-icon",
    ".woff2": "font/woff2",
}


def built_site() -> Path | None:
    """The site that the wheel carries, else the one built in the checkout."""
    places = (PACKAGE / "site", PACKAGE.parent / "site")
    return next((site for site in places if (site / "index.html").is_file()), None)


@contextmanager
def static_server(folder: Path, port: int = 0, prefix: str = "/") -> Iterator[str]:
    """Serve the folder and yield its URL. A port that is taken raises OSError; 0 picks one."""
    with _Server(folder, port, prefix) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True)
        thread.start()
        try:
            yield f"http://{HOST}:{server.server_port}{server.prefix}"
        finally:
            server.shutdown()
            server.hang_up()


class _Server(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use
    request_queue_size = 128

    def __init__(self, folder: Path, port: int, prefix: str) -> None:
        self.folder = folder.resolve()
        self.prefix = f"/{prefix.strip('/')}/".replace("//", "/")
        self._connections: set[socket.socket] = set()
        super().__init__((HOST, port), _Handler)

    def server_bind(self) -> None:
        """HTTPServer's own looks up the host's name, which takes half a minute on some Macs."""
        TCPServer.server_bind(self)
        self.server_name, self.server_port = HOST, self.server_address[1]

    def get_request(self) -> tuple[socket.socket, object]:
        connection, address = super().get_request()
        self._connections = {c for c in self._connections if c.fileno() != -1} | {connection}
        return connection, address

    def hang_up(self) -> None:
        """A kept-alive connection would go on answering after the listener has closed."""
        for connection in self._connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def locate(self, url: str) -> Path | None:
        """The file or folder that a URL names, if it lies inside the served folder."""
        path = unquote(urlsplit(url).path)
        if not f"{path}/".startswith(self.prefix):
            return None
        parts = [part for part in path[len(self.prefix) :].split("/") if part]
        if any(char in part for part in parts for char in "\\:\0"):  # a drive or share on Windows
            return None
        found = self.folder.joinpath(*parts).resolve()
        return found if found.is_relative_to(self.folder) else None


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Server

    def handle(self) -> None:
        with suppress(ConnectionError):  # browsers drop requests that they no longer need
            super().handle()

    def send_head(self) -> "BytesIO | BinaryIO | None":
        try:
            found = self.server.locate(self.path)
        except ValueError:  # not a URL
            self.send_error(HTTPStatus.BAD_REQUEST)
            return None
        if found is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        return super().send_head()

    def translate_path(self, path: str) -> str:
        return str(self.server.locate(path))

    def list_directory(self, path: object) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def guess_type(self, path: object) -> str:
        return CONTENT_TYPES.get(Path(str(path)).suffix.lower(), "application/octet-stream")

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet."""
