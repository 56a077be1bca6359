import contextlib
import socket
import threading
import time
from contextlib import closing

import pytest

from ragtrust.http import Http, in_parallel
from support.server import Loopback, Raw


@pytest.mark.parametrize(
    ("statuses", "last", "requests"),
    [([429, 503, 200], 200, 3), ([500, 500, 500, 200], 500, 3), ([400, 200], 400, 1), ([302, 200], 302, 1)],
)
def test_only_a_fault_that_may_pass_is_retried(statuses, last, requests):
    left = list(statuses)
    headers = {"Retry-After": "0.01", "Location": "/elsewhere"}
    with closing(Loopback(lambda _: Raw({}, left.pop(0), headers))) as server, closing(Http(2, 5)) as http:
        assert http.send("GET", server.url).status == last
    assert len(statuses) - len(left) == requests


def test_no_cookie_goes_from_one_request_to_the_next():
    def answer(handler):
        return Raw(handler.headers["Cookie"], headers={"Set-Cookie": "chat=1"})

    with closing(Loopback(answer)) as server, closing(Http(0, 5)) as http:
        assert [http.send("GET", server.url).json() for _ in range(2)] == [None, None]


def test_an_error_stops_the_asking_and_keeps_what_came_before():
    delivered = {}
    with pytest.raises(ZeroDivisionError):
        in_parallel([2, 1, 0, 4], lambda number: 4 // number, delivered.__setitem__, 1, threading.Event())
    assert delivered == {2: 2, 1: 4}


class Clock(threading.Event):
    """Waits in no time, and adds up how long it would have."""

    seconds = 0.0

    def wait(self, timeout=None):
        self.seconds += timeout
        return False


@pytest.mark.parametrize("retries", [3, 4, 10])
def test_the_retries_outlast_a_quota_for_each_minute(retries):
    with closing(Http(retries, 5)) as http:
        http.stopped = clock = Clock()
        with closing(Loopback(lambda _: Raw({}, 429 if clock.seconds < 61 else 200))) as server:
            assert http.send("GET", server.url).ok


def test_a_throttled_client_eases_off_and_loses_no_request():
    slots, refused, statuses = threading.Semaphore(2), [], {}

    def answer(_):
        if not slots.acquire(blocking=False):
            refused.append(1)
            return Raw({}, 429, {"Retry-After": "0.05"})
        time.sleep(0.01)
        slots.release()
        return Raw({})

    with closing(Loopback(answer)) as server, closing(Http(4, 5)) as http:
        in_parallel(range(100), lambda _: http.send("GET", server.url).status, statuses.__setitem__, 32, http.stopped)
    assert list(statuses.values()) == [200] * 100
    assert 0 < len(refused) < 150


@pytest.mark.parametrize("start", [b"HTTP/1.1 200 OK\r\nContent-Length: 9999\r\n\r\n", b"HTTP/1.1 200 OK\r\nX-Slow: "])
def test_a_time_out_is_a_deadline(start):
    done = threading.Event()

    def trickle():
        with listening.accept()[0] as link, contextlib.suppress(OSError):
            link.sendall(start)
            while not done.wait(0.05):
                link.sendall(b" ")

    with socket.create_server(("127.0.0.1", 0)) as listening, closing(Http(0, 0.3)) as http:
        threading.Thread(target=trickle, daemon=True).start()
        response = http.send("GET", f"http://127.0.0.1:{listening.getsockname()[1]}")
        done.set()
    assert (response.status, response.text) == (0, "no whole reply in 0.3 s, which is timeout_seconds")
