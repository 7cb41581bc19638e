"""The connection under the client library, which decides what leaves and bounds what comes back."""

import ssl
import time

import httpx2

from scoring.llm.errors import Unusable
from scoring.llm.server import Server

MAX_BYTES = 1_000_000
# The library also describes this machine, and adds headers from OPENAI_* variables.
HEADERS_KEPT = ("content-length", "content-type")


def http_client(server: Server) -> httpx2.Client:
    """It uses no proxy and follows no redirect, so text goes to the server and nowhere else."""
    return httpx2.Client(transport=_Transport(server), trust_env=False, follow_redirects=False)


class _Transport(httpx2.HTTPTransport):
    def __init__(self, server: Server) -> None:
        super().__init__(verify=ssl.create_default_context(), trust_env=False)
        self._key = server.key

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        headers = {name: request.headers[name] for name in HEADERS_KEPT if name in request.headers}
        headers |= {"host": request.url.netloc.decode(), "user-agent": "Gradeloop"}
        headers |= {"accept": "application/json", "accept-encoding": "identity"}
        if self._key:
            headers["authorization"] = f"Bearer {self._key}"
        request = httpx2.Request(
            request.method,
            request.url,
            headers=headers,
            stream=request.stream,
            extensions=request.extensions,
        )
        # The library's timeout is for silence, which a reply that trickles in would never reach.
        deadline = time.monotonic() + request.extensions["timeout"]["read"]
        response, body = super().handle_request(request), bytearray()
        try:
            for chunk in response.iter_raw():
                body += chunk
                if len(body) > MAX_BYTES:
                    raise Unusable("The language model’s reply was far too long.")
                if time.monotonic() > deadline:
                    raise httpx2.ReadTimeout("The reply took too long.", request=request)
        finally:
            response.close()
        kept = {name: response.headers.get(name, "") for name in ("content-type", "retry-after")}
        return httpx2.Response(response.status_code, headers=kept, content=bytes(body))
