"""Real nginx on the manual's example."""

import re
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.harness import EXAMPLES, background, free_port, listening, need, until

MAIN = """
daemon off; pid nginx.pid; events {}
http {
    access_log off; client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path other; uwsgi_temp_path other; scgi_temp_path other;
    include site.conf;
}
"""


@contextmanager
def nginx(first_port, second_port, rate="20r/s", tls=None):
    """Yields the URL of the prefix. `tls` is a folder with a certificate, for the public lines."""
    port = free_port()
    site = (EXAMPLES / "nginx.conf").read_text().replace("20r/s", rate)
    if tls:
        site = re.sub(r"# (listen|ssl_)", r"\1", site.replace("listen 127.0.0.1:8080;", ""))
        site = site.replace("443", "127.0.0.1:8080").replace("/etc/ssl", str(tls))
    for shown, real in ((8080, port), (8001, first_port), (8002, second_port)):
        site = site.replace(f":{shown}", f":{real}")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)  # Under root, nginx's workers run as another user.
        (folder / "site.conf").write_text(site)
        (folder / "nginx.conf").write_text(MAIN)
        with background(need("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "error.log"):
            until(lambda: listening(port))
            yield f"http{'s' if tls else ''}://127.0.0.1:{port}/dice"
