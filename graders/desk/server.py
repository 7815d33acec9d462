"""The web server, and who may talk to it."""

import logging
import os
import secrets
import socket
import sys
from collections.abc import Callable, Iterable
from typing import Any

from flask import Flask, Response, request
from waitress.server import create_server
from werkzeug.exceptions import HTTPException

from graders.desk.pages import pages, render
from graders.desk.state import Desk
from graders.grading.grader import reason_for
from graders.model.errors import BadInput, cause
from graders.model.text import Lang, tr

_LOOPBACK = "127.0.0.1"
_LARGEST_REQUEST = 4 << 20
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
    "connect-src 'self'; img-src data:; form-action 'none'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_REFUSED = tr("Open the whole address that `grade serve` printed, by pasting it into the address bar.")
_NOT_FOUND = tr("There is no such page or student.")
_BAD_REQUEST = tr("The desk could not read this request ({code}).")
_NO_PORT = tr("Port {port} cannot be used: {why}. Choose another with --port, or leave that out.")


def serve(desk: Desk, port: int, lang: Lang, on_ready: Callable[[str], object]) -> None:
    """Serve the desk until Ctrl-C. `on_ready` is given the address."""
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError as error:
        why = cause(OSError(error.errno, os.strerror(error.errno or 0)))
        raise BadInput(_NO_PORT.format(port=port, why=why)) from error
    port = listener.getsockname()[1]
    host, root = _LOOPBACK if port == 80 else f"{_LOOPBACK}:{port}", f"/{secrets.token_urlsafe(24)}"
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # requests take turns by design
    sys.setswitchinterval(0.001)  # so that a request is not held up while the reports are being written
    app = _guarded(_app(desk, root, lang), desk, host, root, lang)
    server = create_server(app, sockets=[listener], max_request_body_size=_LARGEST_REQUEST, ident="grade")
    on_ready(f"http://{host}{root}/")
    server.run()


def _app(desk: Desk, root: str, lang: Lang) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config.update(MAX_FORM_MEMORY_SIZE=_LARGEST_REQUEST, MAX_FORM_PARTS=None)
    app.register_blueprint(pages(desk, root))

    @app.after_request
    def harden(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.errorhandler(Exception)
    def explain(error: Exception) -> tuple[Any, int]:
        if isinstance(error, HTTPException):
            text, code = _NOT_FOUND if error.code == 404 else _BAD_REQUEST.format(code=error.code), error.code or 400
        else:
            text, code = reason_for(error), 422 if isinstance(error, BadInput) else 500
        if request.method == "POST":
            return {"said": text.pick(lang), "warning": True}, code
        return render("trouble.html", lang, root=root, notice=text), code

    return app


def _guarded(app: Flask, desk: Desk, host: str, root: str, lang: Lang) -> Callable[[Any, Any], Iterable[bytes]]:
    """Nothing reaches the app without the secret, or from another site, or under another host name.

    The secret is in the path and not in a cookie, which a browser would also send to every other port of the machine.
    """

    def is_ours(environ: Any) -> bool:
        given = "/" + environ.get("PATH_INFO", "").removeprefix("/").partition("/")[0]
        origin = environ.get("HTTP_ORIGIN")
        return (
            secrets.compare_digest(given.encode("utf-8", "replace"), root.encode())
            and environ.get("HTTP_HOST") == host
            and (origin == f"http://{host}" or (origin is None and environ["REQUEST_METHOD"] in ("GET", "HEAD")))
            and environ.get("HTTP_SEC_FETCH_SITE", "none") in ("none", "same-origin")
        )

    def guard(environ: Any, start_response: Any) -> Iterable[bytes]:
        if not is_ours(environ):
            return Response(_REFUSED.pick(lang), 403, _HEADERS, "text/plain")(environ, start_response)
        with desk.lock:
            return app(environ, start_response)

    return guard
