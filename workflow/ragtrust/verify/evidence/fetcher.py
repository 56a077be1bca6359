"""Fetching pages whose addresses a model chose.

It connects to the very address that the guard checked, so a name cannot resolve to another in between.
"""

import contextlib
import datetime
import functools
import http.client
import re
import socket
import ssl
import threading
import time
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from urllib.parse import urljoin

from protego import Protego

from ragtrust import __version__
from ragtrust.verify.evidence import guard
from ragtrust.verify.evidence.guard import Refused, Target
from ragtrust.verify.evidence.records import Page
from ragtrust.verify.evidence.settings import WebSettings

_AGENT = "ragtrust"
# Sites copy our name from their logs with its version, which Protego would take for another agent.
_VERSIONED_AGENT = re.compile(rf"(user-agent\s*:\s*{_AGENT})[/ \t][^\r\n]*", re.IGNORECASE)
_MOST_REDIRECTS = 5
_ROBOTS_BYTES = 512_000
_READABLE = ("text/html", "application/xhtml+xml", "text/plain")


@dataclass(frozen=True)
class _Response:
    target: Target
    status: int
    headers: http.client.HTTPMessage
    body: bytes
    """Up to one byte more than the cap."""


def _resolve(host: str, port: int) -> list[str]:
    return [str(found[4][0]) for found in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)]


class Fetcher:
    def __init__(
        self,
        settings: WebSettings,
        resolve: Callable[[str, int], list[str]] = _resolve,
        connect: Callable[[tuple[str, int], float], socket.socket] = socket.create_connection,
    ) -> None:
        self._settings, self._resolve, self._connect = settings, resolve, connect
        self._robots: dict[str, Protego] = {}

    def __call__(self, url: str) -> Page:
        """The page as plain text. A failure is a page too, with its reason."""
        deadline, cap = time.monotonic() + self._settings.timeout_seconds, self._settings.max_bytes
        try:
            response = self._follow(url, deadline, cap, self._obey_robots)
            if response.status != 200:
                raise Refused(f"HTTP {response.status}")
            if len(response.body) > cap:
                raise Refused(f"over max_bytes ({cap:,})")
            return _page(response)
        except Refused as refusal:
            return Page(url, failure=str(refusal))
        except (OSError, http.client.HTTPException, zlib.error, ValueError) as error:
            late = time.monotonic() >= deadline
            return Page(url, failure="timed out" if late else f"no whole answer ({type(error).__name__})")

    def _follow(self, url: str, deadline: float, cap: int, before: Callable[[Target, float], None] | None) -> _Response:
        for _ in range(_MOST_REDIRECTS + 1):
            target = guard.parse(url)
            if before:
                before(target, deadline)
            response = self._get(target, deadline, cap)
            if response.status not in (301, 302, 303, 307, 308) or "Location" not in response.headers:
                return response
            url = urljoin(target.url, response.headers["Location"])
        raise Refused("too many redirects")

    def _obey_robots(self, target: Target, deadline: float) -> None:
        if target.root not in self._robots:
            response = self._follow(f"{target.root}robots.txt", deadline, _ROBOTS_BYTES, None)
            if response.status >= 500 or response.status == 429:
                raise Refused(f"robots.txt gave HTTP {response.status}")
            rules = response.body.decode("utf-8-sig", "replace")
            self._robots[target.root] = Protego.parse(_VERSIONED_AGENT.sub(r"\1", rules))
        if not self._robots[target.root].can_fetch(target.url, _AGENT):
            raise Refused("robots.txt forbids it")

    def _get(self, target: Target, deadline: float, cap: int) -> _Response:
        addresses = self._resolve(target.host, target.port)
        guard.check(target, addresses, self._settings.allow_hosts)
        connection = http.client.HTTPConnection(target.host, target.port)
        with (
            self._reach(addresses, target.port, deadline) as link,
            _cut_at(deadline, link),
            contextlib.closing(connection),
        ):
            connection.sock = (
                self._tls.wrap_socket(link, server_hostname=target.host) if target.scheme == "https" else link
            )
            headers = {"Host": target.authority, "User-Agent": f"{_AGENT}/{__version__}", "Connection": "close"}
            connection.request("GET", target.path, headers=headers)
            with connection.getresponse() as response:
                body = response.read(cap + 1) if response.status == 200 else b""
                if time.monotonic() >= deadline or (response.status == 200 and response.length and len(body) <= cap):
                    raise http.client.IncompleteRead(body)
        if body and response.headers.get("Content-Encoding", "").lower() == "gzip" and len(body) <= cap:
            body = zlib.decompressobj(zlib.MAX_WBITS | 16).decompress(body, cap + 1)
        return _Response(target, response.status, response.headers, body)

    def _reach(self, addresses: list[str], port: int, deadline: float) -> socket.socket:
        failure: OSError = TimeoutError()
        for address in addresses:
            if (left := deadline - time.monotonic()) > 0:
                try:
                    return self._connect((address, port), left)
                except OSError as error:
                    failure = error
        raise failure

    @functools.cached_property
    def _tls(self) -> ssl.SSLContext:
        return ssl.create_default_context()


@contextlib.contextmanager
def _cut_at(deadline: float, link: socket.socket) -> Iterator[None]:
    """A socket's timeout is for each read, so a server that drips bytes would never meet it."""

    def cut() -> None:
        with contextlib.suppress(OSError):
            twin.shutdown(socket.SHUT_RDWR)

    with link.dup() as twin:
        timer = threading.Timer(deadline - time.monotonic(), cut)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()


def _page(response: _Response) -> Page:
    import trafilatura

    kind = response.headers.get_content_type()
    if kind not in _READABLE:
        raise Refused(f"{kind} is not read")
    try:
        text = response.body.decode(response.headers.get_content_charset() or "utf-8")
    except (LookupError, UnicodeError):
        text = trafilatura.utils.decode_file(response.body)
    if kind == "text/plain":
        return Page(response.target.url, text=text)
    about = trafilatura.extract_metadata(text, extensive=False)
    age = (datetime.date.today() - datetime.date.fromisoformat(about.date)).days if about.date else None
    # Readers' comments are not what the site says.
    return Page(
        response.target.url, about.title or "", trafilatura.extract(text, include_comments=False) or "", "", age
    )
