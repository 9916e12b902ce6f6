"""Lets in only the user's own browser, and only from the studio's own page."""

from secrets import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

GREETING = "/greeting/"  # all that is served without the token. See address.py
# CodeMirror and Leaflet set styles.
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; frame-ancestors 'none'; form-action 'none'; base-uri 'self'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class Guard:
    """The token is in the path, since a cookie would be sent to every other port of this computer too."""

    def __init__(self, app: ASGIApp, port: int, token: str) -> None:
        self._app, self._token = app, token.encode()
        self._hosts = {f"{name}:{port}" if port != 80 else name for name in ("127.0.0.1", "localhost")}

    def _refusal(self, request: HTTPConnection) -> str:
        headers, host = request.headers, request.headers.get("host", "")
        if host not in self._hosts:
            return "The studio answers only at 127.0.0.1 and localhost."
        is_from_elsewhere = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        if is_from_elsewhere or headers.get("origin", f"http://{host}") != f"http://{host}":
            return "The studio takes no requests from other sites. Paste its address into the address bar."
        if request.scope["path"].startswith(GREETING):
            return ""
        given = request.scope["path"][1:].partition("/")[0] or request.query_params.get("token", "")
        if not compare_digest(given.encode(errors="replace"), self._token):
            return "Open the whole address that `anima studio` printed. It is new at each start."
        return ""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = self._refusal(HTTPConnection(scope))
        await (PlainTextResponse(refusal, 403) if refusal else self._app)(scope, receive, with_headers)
