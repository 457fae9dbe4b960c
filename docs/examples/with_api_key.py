"""Rollcheck behind an API key: API_KEY=... python with_api_key.py --port 8000"""

import hmac
import os

from flask import request
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

from rollcheck.app import create_app
from rollcheck.cli import main

EXPECTED = f"Bearer {os.environ['API_KEY']}".encode()


def guarded(cors_origins=None):
    app = create_app(cors_origins)

    @app.before_request
    def check_key():
        sent = request.headers.get("Authorization", "").encode()
        if request.method == "POST" and not hmac.compare_digest(sent, EXPECTED):
            raise Unauthorized("Send your API key.", www_authenticate=WWWAuthenticate("Bearer"))

    return app


if __name__ == "__main__":
    main(guarded)
