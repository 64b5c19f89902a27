"""A server on loopback, in place of every address that sw2v downloads from."""

import re
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest

from sw2v.data import conda_forge


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        if (data := self.server.files.get(urlsplit(self.path).path)) is None:
            return self.send_error(404)
        if span := re.fullmatch(r"bytes=(\d+)-(\d+)", self.headers.get("Range", "")):
            data = data[int(span[1]) : int(span[2]) + 1]
        self.send_response(206 if span else 200)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)


@pytest.fixture
def server(tmp_path, monkeypatch):
    """The cache, the mirror and NLTK's folders start empty, and there is no conda."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.files, server.requests = {}, []
    server.address = f"http://127.0.0.1:{server.server_port}"
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    monkeypatch.setenv("SW2V_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("SW2V_DATA", str(tmp_path / "mirror"))
    monkeypatch.setenv("NLTK_DATA", "")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(sys, "prefix", str(tmp_path / "environment"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(conda_forge, "_tool", lambda: None)
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture
def serve(server):
    """Serve these bytes, or a 404 for None, and give their address."""

    def serve(data, path="/file"):
        server.files[path] = data
        return server.address + path

    return serve
