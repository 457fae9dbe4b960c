"""Rate limits and security headers, for use behind nginx.conf.

pip install flask-limiter flask-talisman
python with_limits.py --port 8001
"""

from flask import request
from flask_limiter import Limiter
from flask_limiter.util import get_remote_address
from flask_talisman import Talisman
from werkzeug.middleware.proxy_fix import ProxyFix

from rollcheck.app import create_app
from rollcheck.cli import main


def limited(cors_origins=None):
    app = create_app(cors_origins)
    views = app.view_functions  # By their operation ids in OpenAPI.

    # Without this, every client has the proxy's address. It trusts the proxy's headers, so only
    # the proxy must be able to reach the service.
    app.wsgi_app = ProxyFix(app.wsgi_app, x_for=1, x_proto=1, x_prefix=1)

    # The pages have their own policy, and a probe cannot follow a redirect to HTTPS.
    talisman = Talisman(app, content_security_policy=None)
    talisman(force_https=False)(views["getHealth"])

    # These limits are for each client, endpoint and worker process.
    limiter = Limiter(
        get_remote_address,
        app=app,
        default_limits=["30/minute"],
        storage_uri="memory://",
        headers_enabled=True,
    )
    limiter.request_filter(lambda: request.method != "POST")  # Probes, pages and preflights.
    # Assign the result back. Otherwise the endpoint has no limit at all.
    views["runBatch"] = limiter.limit("5/minute", override_defaults=False)(views["runBatch"])
    return app


if __name__ == "__main__":
    main(limited)
