"""The server's answers to plain HTTP: the page's files, to those who asked for this computer by name."""

from collections.abc import Collection
from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from cardtable.phones.files import find_file
from cardtable.phones.guards import is_for_us

SOCKET_PATH = "/socket"
_METHODS = ("GET", "HEAD")

# Older Safari does not count a WebSocket as 'self', so the policy names it.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "media-src data:; connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)


def answer(request: Request, names: Collection[str]) -> Response | None:
    """None lets the request become a WebSocket."""
    if request.method not in _METHODS:
        return _response(HTTPStatus.METHOD_NOT_ALLOWED, {"Allow": ", ".join(_METHODS)}, b"")
    response = _answer(request, names)
    if response and request.method == "HEAD":
        response.body = b""
    return response


def _answer(request: Request, names: Collection[str]) -> Response | None:
    asked = request.headers
    if not is_for_us(asked.get_all("Host"), asked.get_all("Origin"), names):
        return _plain(HTTPStatus.FORBIDDEN, "Open the address that the table shows.")
    if request.path == SOCKET_PATH:
        return None
    if (file := find_file(request.path)) is None:
        return _plain(HTTPStatus.NOT_FOUND, "There is no such page. Open the address that the table shows.")
    headers = {
        "Content-Type": file.kind,
        "Content-Security-Policy": _POLICY.format(host=asked["Host"]),
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-cache",
        "ETag": file.tag,
        "Vary": "Accept-Encoding",
    }
    if file.tag in asked.get_all("If-None-Match"):
        return _response(HTTPStatus.NOT_MODIFIED, headers, b"")
    if file.zipped and any("gzip" in codings for codings in asked.get_all("Accept-Encoding")):
        return _response(HTTPStatus.OK, headers | {"Content-Encoding": "gzip"}, file.zipped)
    return _response(HTTPStatus.OK, headers, file.body)


def _plain(status: HTTPStatus, text: str) -> Response:
    return _response(status, {"Content-Type": "text/plain; charset=utf-8"}, text.encode())


def _response(status: HTTPStatus, headers: dict[str, str], body: bytes) -> Response:
    always = {"Content-Length": str(len(body)), "Connection": "close", "X-Content-Type-Options": "nosniff"}
    return Response(status.value, status.phrase, Headers(headers | always), body)
