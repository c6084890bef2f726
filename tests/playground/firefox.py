"""Drives Firefox over Marionette, its own WebDriver protocol, since Playwright needs a patched build."""

import json
import socket
import subprocess
import time
from contextlib import contextmanager

PREFERENCES = {
    "marionette.port": 0,  # any free one, which Firefox then writes into the profile
    "network.dns.disabled": True,  # so that it does not call home
    "network.proxy.type": 0,
}
SECONDS = 120


@contextmanager
def firefox(executable, profile):
    """Gives a function that sends one WebDriver command and returns its value."""
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    command = [executable, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            with socket.create_connection(("127.0.0.1", _port(profile, process)), SECONDS) as connection:
                yield _session(connection)
        finally:
            process.terminate()


def _port(profile, process):
    file, deadline = profile / "MarionetteActivePort", time.monotonic() + SECONDS
    while not (file.exists() and file.read_text()):
        assert process.poll() is None and time.monotonic() < deadline, "Firefox did not start"
        time.sleep(0.1)
    return int(file.read_text())


def _session(connection):
    replies = connection.makefile("rb")

    def receive():
        length = b""
        while (byte := replies.read(1)).isdigit():
            length += byte
        return json.loads(replies.read(int(length)))

    def send(name, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{name}", parameters]).encode()
        connection.sendall(b"%d:%s" % (len(message), message))
        *_, error, result = receive()
        assert not error, error
        return result and result.get("value")

    receive()  # the greeting
    send("NewSession")
    send("SetTimeouts", script=SECONDS * 900)
    return send
