import threading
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
