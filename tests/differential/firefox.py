"""Runs a puzzle in real Firefox. Playwright drives only its own patched build, so this speaks Marionette."""

import json
import os
import re
import signal
import socket
import subprocess
import tempfile
import threading
import time
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from differential.drivers import ADD_SCRIPT, EMPTY_PAGE, HERE, MOST_LINES, ORIGIN, outcome_of

from whatlogs.frontend.puzzle_file import listed_clicks
from whatlogs.model.source import Source

START_SECONDS = 120
PREFERENCES = {
    "marionette.port": 0,  # any free one, which Firefox then writes into its profile
    # Every request goes to our server, so none reaches the network.
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_hijacking_localhost": True,
    "network.proxy.testing_localhost_is_secure_when_hijacked": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.sessionhistory.max_total_viewers": 0,
    "remote.events.async.mouse.enabled": True,  # or a click has the driver's script on the stack, unlike a person's
}


class Site(ThreadingHTTPServer):
    """Firefox's proxy. It serves `files`, and an empty JSON object for anything else."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files = {}  # path: (type, text)
        self.flood = None  # the output of a page that printed too much, and may never answer again

    def handle_error(self, *_):
        """Firefox drops its connections when a page is left."""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        kind, text = self.server.files.get(urlsplit(self.path).path, ("application/json", "{}"))
        self.send_response(200)
        self.send_header("content-type", f"{kind}; charset=utf-8")
        self.send_header("content-length", str(len(text.encode())))
        self.send_header("cache-control", "no-store")
        self.send_header("access-control-allow-origin", "*")
        self.end_headers()
        self.wfile.write(text.encode())

    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        if self.path == f"{ORIGIN}__output":
            self.server.flood = json.loads(body)
        self.do_GET()

    def log_message(self, *_):
        pass


class Firefox:
    """A headless window that runs one puzzle after another. It starts on first use, and again after a hang."""

    def __init__(self, executable, preferences=None):
        self._command = [executable, "--headless", "--marionette"]
        self._preferences = PREFERENCES | (preferences or {})
        self._resources = ExitStack()
        self._socket = None

    def close(self):
        self._resources.close()
        self._socket = None

    def start(self, *, seconds):
        """Launches it if need be. Commands raise TimeoutError once `seconds` have passed."""
        if self._socket is None:
            self._launch()
        self._deadline = time.monotonic() + seconds

    def open(self, html, files=None, *, seconds):
        """Loads a page, which can load `files` as scripts."""
        self.start(seconds=seconds)
        self._site.files = {path: ("text/javascript", text) for path, text in (files or {}).items()}
        self._site.files["/"], self._site.flood = ("text/html", html), None
        self.send("WebDriver:Navigate", url=ORIGIN)

    def evaluate(self, expression):
        """The value of `expression`, or of the promise that it gives."""
        return self.send("WebDriver:ExecuteScript", script=f"return {expression}", args=[])

    def run(self, text, suffix=".js", *, seconds, pause, files=None):
        """Runs a script or page until it has no timers and has printed nothing for `pause` seconds."""
        self._output = [], []
        try:
            page = _with_preload(text if suffix == ".html" else EMPTY_PAGE)
            self.open(page, {"/puzzle.js": text, **(files or {})}, seconds=seconds)
            if suffix != ".html":
                time.sleep(pause)  # past the first frame, as when pasting into an open page
                # One command does both, since answering it would hold up the puzzle's first tasks.
                self.evaluate(f"({ADD_SCRIPT})('{'module' * (suffix == '.mjs')}').then(window.__drained)")
            self._settle(pause)
            for selector in listed_clicks(Source(text, f"puzzle{suffix}")):
                self._click(selector)
                self._settle(pause)
        except TimeoutError:
            output = self._site.flood or self._output
            self.close()
            return outcome_of(*output, endless=True)
        return outcome_of(*self._output, endless=False)

    def send(self, command, **parameters):
        data = json.dumps([0, 0, command, parameters]).encode()
        self._socket.sendall(b"%d:%s" % (len(data), data))
        _, _, error, result = self._receive()
        if error:
            raise RuntimeError(error["message"])
        return result.get("value")

    def _receive(self):
        self._socket.settimeout(self._seconds_left())
        length = b"".join(iter(lambda: self._replies.read(1).strip(b":"), b""))
        return json.loads(self._replies.read(int(length)))

    def _seconds_left(self):
        if (left := self._deadline - time.monotonic()) <= 0:
            raise TimeoutError
        return left

    def _launch(self):
        self._deadline = time.monotonic() + START_SECONDS
        keep = self._resources
        self._site = keep.enter_context(Site())
        threading.Thread(target=self._site.serve_forever, daemon=True).start()
        keep.callback(self._site.shutdown)
        home = Path(keep.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        ports = dict.fromkeys(("network.proxy.http_port", "network.proxy.ssl_port"), self._site.server_port)
        settings = self._preferences | ports
        rows = [f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in settings.items()]
        (home / "user.js").write_text("\n".join(rows), encoding="utf-8")
        env = {"HOME": str(home), "PATH": os.defpath, "TZ": "UTC", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        process = subprocess.Popen([*self._command, "--profile", home], env=env, start_new_session=True, **quiet)
        keep.callback(process.wait)
        keep.callback(os.killpg, process.pid, signal.SIGKILL)
        port_file = home / "MarionetteActivePort"
        while not (port_file.exists() and (port := port_file.read_text("utf-8"))):
            time.sleep(min(0.1, self._seconds_left()))
        self._socket = keep.enter_context(socket.create_connection(("127.0.0.1", int(port))))
        self._replies = keep.enter_context(self._socket.makefile("rb"))
        self._receive()
        self.send("WebDriver:NewSession", timeouts={"script": 3_600_000})

    def _settle(self, pause):
        seen = None
        while seen != len(self._output[0]):
            seen = len(self._output[0])
            time.sleep(pause)
            self._output = self.evaluate("window.__drained().then(window.__output)")
            if len(self._output[0]) >= MOST_LINES:
                raise TimeoutError

    def _click(self, selector):
        target = self.send("WebDriver:FindElement", using="css selector", value=selector)
        steps = [{"type": "pointerMove", "origin": target, "x": 0, "y": 0}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.send("WebDriver:PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])


def _with_preload(page):
    """Marionette cannot run a script ahead of a page's own, so this one is put first and removes itself."""
    code = "".join((HERE / name).read_text("utf-8") for name in ("firefox_preload.js", "page_preload.js"))
    start = doctype.end() if (doctype := re.search(r"<!doctype[^>]*>", page, re.IGNORECASE)) else 0
    return f"{page[:start]}<script>{code}</script>{page[start:]}"
