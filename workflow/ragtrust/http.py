"""The one HTTP client and its retry policy. httpx2 is imported on first use, since parsing must stay quick."""

import functools
import json
import os
import queue
import random
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from email.utils import parsedate_to_datetime
from typing import Any, TypeVar

from ragtrust import __version__, limits
from ragtrust.errors import UserError

T = TypeVar("T")
R = TypeVar("R")

_LONGEST_WAIT = 120.0
_FAILURES_IN_A_ROW = 12
_QUOTA_SECONDS = 70.0
"""The retries of a throttled request are spread over this, so that they outlast a quota for each minute."""
_TO_CONNECT = 20.0
"""Seconds. A compute node's firewall may drop a connection without a word."""


@dataclass(frozen=True)
class Response:
    status: int = 0
    """0 if no whole answer came."""
    text: str = ""
    """The body, or else what went wrong."""
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    """Their names are in lower case."""
    reached: bool = True

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300

    @property
    def may_pass(self) -> bool:
        """Whether the fault is one that asking again may mend."""
        return self.status in (0, 408, 409, 429) or self.status >= 500

    def json(self) -> Any:
        """Raises ValueError for text that is no JSON, or is nested too deeply."""
        with suppress(RecursionError):
            if not limits.is_too_deep(value := json.loads(self.text)):
                return value
        raise ValueError(f"it is nested over {limits.NESTING} deep")


class _Pace:
    """How many requests may be in flight: half as many after a 429, and one more for each round without."""

    def __init__(self) -> None:
        self._changed, self._in_flight, self._most = threading.Condition(), 0, float("inf")
        self.served = 0

    @contextmanager
    def turn(self) -> Iterator[None]:
        with self._changed:
            self._changed.wait_for(lambda: self._in_flight + 1 <= self._most)
            self._in_flight += 1
        try:
            yield
        finally:
            with self._changed:
                self._in_flight -= 1
                self._changed.notify_all()

    def heard(self, response: Response) -> None:
        with self._changed:
            if response.status == 429:
                self._most = max(1.0, min(self._most, self._in_flight / 2))
            elif response.ok:
                self._most += 1 / self._most
                self.served += 1


class Http:
    """Safe across threads. It keeps no cookies, so that no question carries anything of another."""

    def __init__(self, retries: int, timeout_seconds: float, follow_redirects: bool = False) -> None:
        self._retries, self._seconds, self._follows = retries, timeout_seconds, follow_redirects
        # A client for each request in flight, since a shared pool looks through all its connections every time.
        self._idle: list[Any] = []
        # Now, since loading it is no part of a server's time, and each thread would otherwise load its own.
        self._tls, self._pace = tls_context(), _Pace()
        self.stopped = threading.Event()
        """Once it is set, nothing is retried."""

    def send(
        self, method: str, url: str, again: Callable[[Response], bool] = lambda found: found.may_pass, **parts: Any
    ) -> Response:
        """The last response, once `again` is false for it or the retries are spent. `parts` are httpx2's."""
        spent, served = 0, self._pace.served
        while True:
            with self._pace.turn():
                self._pace.heard(response := self._in_time(method, url, parts))
            # While other requests get through, this one is only waiting for its turn.
            is_queued = response.status == 429 and self._retries and self._pace.served > served
            served = self._pace.served
            if (spent >= self._retries and not is_queued) or not again(response):
                return response
            if self.stopped.wait(min(self._wait(response, spent), _LONGEST_WAIT)):
                return response
            spent = 0 if is_queued else spent + 1

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def _wait(self, response: Response, spent: int) -> float:
        named = _seconds_in(response.headers.get("retry-after", ""))
        if response.status == 429 and named is None:
            named = _until_reset(response.headers)
        if response.status == 429 and named is None:
            share = 2.0**spent / (2.0 ** min(max(self._retries, 3), 6) - 1)
            return _QUOTA_SECONDS * share * (1 + random.random() / 4)
        return named or 0.5 * 2.0**spent * (1 + random.random())

    def _in_time(self, method: str, url: str, parts: Mapping[str, Any]) -> Response:
        """httpx2's time-outs are for each read, and a server that sends a byte now and then never meets one."""
        outcome = queue.SimpleQueue[Response | BaseException]()

        def ask() -> None:
            try:
                outcome.put(self._once(method, url, parts))
            except BaseException as error:
                outcome.put(error)

        threading.Thread(target=ask, daemon=True).start()
        try:
            # A moment longer, so that a connection that was never accepted is told as such.
            found = outcome.get(timeout=self._seconds + 0.5)
        except queue.Empty:
            return self._too_slow()
        if isinstance(found, BaseException):
            raise found
        return found

    def _too_slow(self) -> Response:
        return Response(text=f"no whole reply in {self._seconds:g} s, which is timeout_seconds")

    def _once(self, method: str, url: str, parts: Mapping[str, Any]) -> Response:
        import httpx2

        try:
            client = self._idle.pop()
        except IndexError:
            client = httpx2.Client(verify=self._tls, follow_redirects=self._follows)
        timeout = httpx2.Timeout(self._seconds, connect=min(self._seconds, _TO_CONNECT))
        deadline = time.monotonic() + self._seconds
        try:
            request = httpx2.Request(method, url, extensions={"timeout": timeout.as_dict()}, **parts)
            request.headers.setdefault("Accept", "application/json")
            request.headers.setdefault("User-Agent", f"ragtrust/{__version__}")
            with closing(client.send(request, stream=True)) as response:
                body = bytearray()
                for chunk in response.iter_bytes():
                    body += chunk
                    if len(body) > limits.HTTP_REPLY_BYTES:
                        return Response(text=f"a reply of over {limits.in_words(limits.HTTP_REPLY_BYTES)}")
                    if time.monotonic() > deadline:
                        return self._too_slow()
            text = body.decode(response.encoding or "utf-8", "replace").removeprefix("\ufeff")
            return Response(response.status_code, text, dict(response.headers))
        except httpx2.InvalidURL as error:
            raise UserError(f"{url.partition('?')[0]} is no address ({error}). Fix it in the config.") from None
        except httpx2.ReadTimeout:
            return self._too_slow()
        except (httpx2.RequestError, OSError) as error:
            # Only its kind, since its text may quote a header that holds a key.
            unreached = isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout)
            return Response(text=f"no connection ({type(error).__name__})", reached=not unreached)
        finally:
            self._idle.append(client)


def key_in(variable: str | None, where: str) -> str:
    """The key in an environment variable, or "" if none is named."""
    key = os.environ.get(variable or "", "").strip()
    if variable and not key:
        raise UserError(f"{where}: api_key_env names {variable}, which is not set. Export it.")
    if not (key.isascii() and key.isprintable()):
        raise UserError(f"{where}: {variable} holds a character that no key has. Set it anew.")
    return key


def in_parallel(
    things: Iterable[T], ask: Callable[[T], R], deliver: Callable[[T, R], object], at_once: int, stop: threading.Event
) -> None:
    """Delivers one outcome at a time. After an error or `stop` nothing new is asked, but those in flight still are."""
    waiting, lock, errors = iter(list(things)), threading.Lock(), list[BaseException]()

    def work() -> None:
        try:
            for thing in waiting:
                if not stop.is_set():
                    outcome = ask(thing)
                    with lock:
                        deliver(thing, outcome)
        except BaseException as error:
            errors.append(error)
            stop.set()

    stop.clear()
    # Daemons, so that Ctrl-C need not wait for a request that hangs.
    workers = [threading.Thread(target=work, daemon=True) for _ in range(at_once)]
    try:
        for step in (threading.Thread.start, threading.Thread.join):
            for worker in workers:
                step(worker)
    finally:
        stop.set()
    if errors:
        raise errors[0]


class GiveUp:
    """Stops the asking after many failures in a row, since each has had its retries, and the rest would fare alike."""

    def __init__(self, stop: threading.Event) -> None:
        self._stop, self._in_a_row = stop, 0

    def note(self, failed: bool) -> None:
        self._in_a_row = self._in_a_row + 1 if failed else 0
        if self._in_a_row >= _FAILURES_IN_A_ROW:
            self._stop.set()


@functools.cache
def tls_context() -> Any:
    import httpx2

    return httpx2.create_ssl_context()


def _until_reset(headers: Mapping[str, str]) -> float | None:
    """Brave lists what is left of each quota, and the seconds until it resets. Others put a date in that header."""
    left, resets = (headers.get(f"x-ratelimit-{name}", "").split(",") for name in ("remaining", "reset"))
    spent = [_seconds_in(reset) or 0 for count, reset in zip(left, resets, strict=False) if count.strip() == "0"]
    return max(spent) if spent and 0 < max(spent) <= _LONGEST_WAIT else None


def _seconds_in(retry_after: str) -> float | None:
    with suppress(ValueError):
        return max(0.0, float(retry_after))
    with suppress(TypeError, ValueError):
        return max(0.0, parsedate_to_datetime(retry_after).timestamp() - time.time())
    return None
