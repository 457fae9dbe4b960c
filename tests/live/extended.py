"""The real command with Flask extensions: `python extended.py NAME[,NAME...] [FLAG...]`.

What an extension would send to its own servers is printed instead, as JSON lines.
"""

import json
import os
import sys

from flask import request


def report(kind, value):
    os.write(1, json.dumps({kind: value}, default=str).encode() + b"\n")


def sentry(app):
    import sentry_sdk

    class Printed(sentry_sdk.transport.Transport):
        def capture_envelope(self, envelope):
            for item in envelope.items:
                report(f"sentry {item.type}", json.loads(item.get_bytes()))

    sentry_sdk.init("http://key@127.0.0.1/1", transport=Printed, traces_sample_rate=1)

    @app.before_request
    def identify_or_crash():
        if user := request.headers.get("User"):
            sentry_sdk.set_user({"id": user})
        if "Crash" in request.headers:
            raise RuntimeError


def limiter(app):
    from flask_limiter import Limiter

    limits = Limiter(lambda: "all", app=app, default_limits=["3/day"], storage_uri="memory://")
    views = app.view_functions
    for exempt in ("getFdbCheckOdds", "getHealth", "json"):
        limits.exempt(views[exempt])
    views["runBatch"] = limits.limit("1/day")(views["runBatch"])


def cors(app):
    from flask_cors import CORS

    CORS(app, origins=["https://vtt.example"])


def compress(app):
    from flask_compress import Compress

    app.config["COMPRESS_MIN_SIZE"] = 1
    Compress(app)


def talisman(app):
    from flask_talisman import Talisman

    Talisman(app)


def opentelemetry(app):
    os.environ["OTEL_SEMCONV_STABILITY_OPT_IN"] = "http"
    from opentelemetry.instrumentation.flask import FlaskInstrumentor
    from opentelemetry.sdk.trace import TracerProvider, export

    class Printed(export.SpanExporter):
        def export(self, spans):
            for span in spans:
                report("span", json.loads(span.to_json()))

    provider = TracerProvider()
    provider.add_span_processor(export.SimpleSpanProcessor(Printed()))
    FlaskInstrumentor.instrument_app(app, tracer_provider=provider)


if __name__ == "__main__":
    from rollcheck.app import create_app
    from rollcheck.cli import main

    names = sys.argv.pop(1).split(",")

    def extended(cors_origins):
        app = create_app(cors_origins)
        for name in names:
            globals()[name](app)
        return app

    main(extended)
