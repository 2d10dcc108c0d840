"""A static server that can keep a connection open and send no more."""

import threading
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Server(ThreadingHTTPServer):
    """What `silent` picks by its path gets no reply, and what `halfway` picks gets half of one."""

    request_queue_size = 128

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), lambda *request: Handler(*request, directory=folder))
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.silent = self.halfway = lambda path: False
        self.closing = threading.Event()


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.server.silent(self.path):
            self.server.closing.wait()
            return
        with suppress(ConnectionError):
            super().do_GET()

    def copyfile(self, source, output):
        content = source.read()
        if self.server.halfway(self.path):
            output.write(content[: len(content) // 2])
            self.server.closing.wait()
        else:
            output.write(content)

    def log_message(self, *_):
        pass


@contextmanager
def stalling_server(folder):
    with Server(folder) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
