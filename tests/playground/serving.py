"""A plain file host on 127.0.0.1."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Host(NamedTuple):
    origin: str
    asked: list[str]  # the paths of the requests so far
    is_down: threading.Event

    @contextmanager
    def down(self):
        """Meanwhile it hangs up on every request. A browser's own offline switch misses its service workers."""
        self.is_down.set()
        try:
            yield
        finally:
            self.is_down.clear()


@contextmanager
def serving(folder):
    asked, is_down = [], threading.Event()

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            if not is_down.is_set():
                super().do_GET()

        def end_headers(self):
            self.send_header("Cache-Control", "no-store")  # so that only a service worker can keep a file
            super().end_headers()

        def log_message(self, *_):
            asked.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield Host(f"http://127.0.0.1:{server.server_port}", asked, is_down)
        finally:
            server.shutdown()
