"""A proxy that makes the service look like a later release, with new fields and reasons."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

NEW_FIELDS = {"new_text": "a", "new_object": {"values": [1, None]}}


def upgraded(value):
    """The same JSON, with new fields in every object, and a new reason for every error."""
    if isinstance(value, list):
        return list(map(upgraded, value))
    if not isinstance(value, dict):
        return value
    new = {name: upgraded(each) for name, each in value.items()} | NEW_FIELDS
    if "reason" in value:
        new |= {"reason": "new_reason", "params": value["params"] | {"new_param": "b"}}
    return new


@contextmanager
def later_release(service):
    """Yields the proxy's URL."""

    class Proxy(BaseHTTPRequestHandler):
        def do_POST(self):
            if self.headers["Transfer-Encoding"]:  # Dart sends its body in chunks.
                body = b""
                while size := int(self.rfile.readline(), 16):
                    body += self.rfile.read(size + 2)[:-2]
                self.rfile.readline()
            else:
                body = self.rfile.read(int(self.headers["Content-Length"] or 0))
            response = service.post(self.path, data=body)
            content = json.dumps(upgraded(response.json())).encode()
            self.send_response(response.status_code)
            self.send_header("Content-Type", response.headers["Content-Type"])
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Connection", "close")
            self.end_headers()
            self.wfile.write(content)

    with ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        threading.Thread(target=proxy.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_port}"
        finally:
            proxy.shutdown()
