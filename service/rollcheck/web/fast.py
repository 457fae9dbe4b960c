"""Only for speed: a Flask app that builds its objects when they are first used.

Routing, contexts, hooks and errors are still Flask's own, so hooks see every request.
`make test-stock` runs the tests without this module.

The request and response classes keep their stock constructors, because a hook may call
`type(response)(...)`. The app makes its own instances with `__new__`.
"""

from collections.abc import Callable, Iterable
from functools import cached_property
from inspect import CO_COROUTINE
from types import FunctionType
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import flask
from flask.ctx import RequestContext
from flask.globals import _cv_request
from flask.sessions import NullSession
from werkzeug.datastructures import Headers
from werkzeug.routing import Rule

from rollcheck.web.body import Request
from rollcheck.web.endpoints import FixedHeaders

_RouteKey = tuple[str | None, ...]  # Everything that routing depends on.

_MAX_ROUTES = 256


class _Request(Request):
    """A request that runs the stock constructor only when another attribute is needed."""

    _is_built = False

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._is_built = True

    def _build(self) -> None:
        own = vars(self)
        own.update(vars(Request(self.environ, populate_request=False)) | own)
        self._is_built = True

    def close(self) -> None:
        if self._is_built:  # Otherwise no form was parsed, so no file is open.
            super().close()


class _BuiltOnUse:
    """An attribute that the stock constructor sets. `__getattr__` would slow every attribute."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, request: _Request | None, owner: type) -> Any:
        if request is None:
            return self
        request._build()
        return vars(request)[self.name]


for _name in vars(Request({}, populate_request=False)).keys() - {"environ", "method"}:
    setattr(_Request, _name, _BuiltOnUse(_name))


class _FixedResponse(flask.Response):
    """A response with fixed headers. It builds a Headers object only if one is asked for."""

    direct_passthrough = False
    _parts: tuple[bytes, str, list[tuple[str, str]]]  # The body, the status and the headers.

    @cached_property
    def _status(self) -> str:  # type: ignore[override]
        return self._parts[1]

    @cached_property
    def _status_code(self) -> int:  # type: ignore[override]
        return int(self._parts[1][:3])

    @cached_property
    def response(self) -> Any:  # type: ignore[override]
        return [self._parts[0]]

    @cached_property
    def headers(self) -> Headers:  # type: ignore[override]
        return Headers(self._parts[2])

    @cached_property
    def _on_close(self) -> list[Callable[[], Any]]:  # type: ignore[override]
        return []

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if len(vars(self)) > 1 or environ["REQUEST_METHOD"] == "HEAD":
            return super().__call__(environ, start_response)
        body, status, headers = self._parts
        start_response(status, headers)
        return [body]


class _Adapter:
    """A URL adapter that remembers earlier matches, and builds the stock one only if needed."""

    def __init__(self, app: "Flask", request: flask.Request, key: _RouteKey) -> None:
        self._app, self._request, self._key = app, request, key

    @cached_property
    def _stock(self) -> Any:
        return flask.Flask.create_url_adapter(self._app, self._request)

    def match(self, *args: Any, return_rule: bool = False, **options: Any) -> Any:
        if args or options or not return_rule:
            return self._stock.match(*args, return_rule=return_rule, **options)
        routes = self._app._routes
        if (known := routes.get(self._key)) is not None:
            return known[0], known[1].copy()
        rule, values = self._stock.match(return_rule=True)
        if len(routes) >= _MAX_ROUTES:
            routes.clear()
        if ":" not in rule.rule:  # A named converter could give a different value next time.
            routes[self._key] = rule, dict(values)
        return rule, values

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stock, name)


class Flask(flask.Flask):
    """A Flask app that uses the classes above, unless a setting needs the stock ones."""

    def __init__(self, import_name: str) -> None:
        super().__init__(import_name)
        self._routes: dict[_RouteKey, tuple[Rule, dict[str, Any]]] = {}

    def request_context(self, environ: WSGIEnvironment) -> RequestContext:
        stock_sessions = self.session_interface is flask.Flask.session_interface
        if self.request_class is not Request or self.config["SECRET_KEY"] or not stock_sessions:
            return super().request_context(environ)
        request = environ["werkzeug.request"] = _Request.__new__(_Request)
        request.environ, request.method = environ, environ["REQUEST_METHOD"].upper()
        request.json_module = self.json
        request._max_content_length = self.config["MAX_CONTENT_LENGTH"]
        return RequestContext(self, environ, request, NullSession.__new__(NullSession))

    def create_url_adapter(self, request: flask.Request | None) -> Any:
        if request is None:
            return self.config["SERVER_NAME"] and super().create_url_adapter(None)
        environ = request.environ
        host = environ.get("HTTP_HOST")
        if not host or self.config["TRUSTED_HOSTS"] is not None or "HTTP_UPGRADE" in environ:
            return super().create_url_adapter(request)
        return _Adapter(self, request, (request.method, host, environ.get("PATH_INFO")))

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        # An attribute of a function could mark it as a coroutine function.
        is_plain = type(func) is FunctionType and not func.__dict__
        if is_plain and not func.__code__.co_flags & CO_COROUTINE:
            return func
        return super().ensure_sync(func)

    def make_response(self, rv: Any) -> flask.Response:
        ours = type(rv) is tuple and len(rv) == 3 and type(rv[2]) is FixedHeaders
        if ours and self.response_class is flask.Response:
            body, status, headers = rv
            response = _FixedResponse.__new__(_FixedResponse)
            response._parts = body, status, [*headers, ("Content-Length", str(len(body)))]
            return response
        return super().make_response(rv)

    # If no hook is registered, these skip Flask's search for the hooks that apply.

    def preprocess_request(self) -> Any:
        hooked = self.before_request_funcs or self.url_value_preprocessors
        return super().preprocess_request() if hooked else None

    def process_response(self, response: flask.Response) -> flask.Response:
        context = _cv_request.get()
        hooked = self.after_request_funcs or context._after_request_functions
        if hooked or type(context._session) is not NullSession:
            return super().process_response(response)
        return response

    def do_teardown_request(self, *error: Any) -> None:
        if self.teardown_request_funcs or flask.request_tearing_down.receivers:
            super().do_teardown_request(*error)

    def do_teardown_appcontext(self, *error: Any) -> None:
        if self.teardown_appcontext_funcs or flask.appcontext_tearing_down.receivers:
            super().do_teardown_appcontext(*error)
