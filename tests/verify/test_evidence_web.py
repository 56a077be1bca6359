"""No test here resolves a name or connects to anything but a server that it started on loopback."""

from contextlib import closing, suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.errors import UserError
from ragtrust.verify import EvidenceSettings, find_sources
from ragtrust.verify.evidence import engines
from ragtrust.verify.evidence.settings import WebSettings
from support.scripted_reader import DEPTH, QUERY, Reader
from support.server import Loopback, Raw
from support.web import Web, html, moved


@pytest.fixture
def web():
    with closing(Web()) as running:
        yield running


def test_searxng_results_are_checked_by_host(web, tmp_path):
    urls = [None, "http://notatlas.example/a", "http://atlas.example.other.example/", "http://maps.atlas.example/a"]
    web.engine = lambda query: Raw({"results": [{"url": url, "title": "", "content": ""} for url in urls]})
    assert web.search(tmp_path).find("!!g :fr <3 site:x lake 9:00", 5, "https://www.atlas.example/") == urls[3:]
    assert web.searches[0][:2] == (
        "/search",
        {"q": ["site:atlas.example g fr 3 site x lake 9:00"], "format": ["json"], "pageno": ["1"]},
    )


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (Raw(b"Forbidden", 403), "Add json to search.formats"),
        (Raw({"results": [], "unresponsive_engines": [["alpha", "timeout"]]}), "alpha: timeout"),
        (Raw(b"<html>"), "does not answer as searxng"),
        (Raw(b"", 502), "HTTP 502"),
    ],
)
def test_an_outage_stops_the_run_and_is_not_stored(web, tmp_path, answer, message):
    web.engine = lambda query: answer
    with pytest.raises(UserError, match=message):
        web.search(tmp_path).find("lake", 5, "http://atlas.example/")
    assert not list(tmp_path.rglob("*.jsonl"))


def beside_a_control(down_in_turn):
    """Only beta ever finds anything, and only for the control query."""

    def answer(query):
        if "lake" not in query:
            return Raw({"results": [{"url": "http://other.example/", "engines": ["beta"]}]})
        return Raw({"results": [], "unresponsive_engines": [[name, "timeout"] for name in down_in_turn.pop(0)]})

    return answer


@pytest.mark.parametrize("site", [None, "http://atlas.example/"])
@pytest.mark.parametrize("down", [[["alpha"]], [["alpha", "beta"], ["alpha"]]])
def test_no_results_count_once_a_working_engine_has_answered_that_query(web, tmp_path, site, down):
    web.engine = beside_a_control(left := list(down))
    assert web.search(tmp_path).find("lake", 5, site) == [] and not left


def test_a_query_on_which_the_working_engines_time_out_is_not_stored_as_empty(web, tmp_path):
    web.engine = beside_a_control([["alpha", "beta"]] * 2)
    with pytest.raises(UserError, match="beta: timeout"):
        web.search(tmp_path).find("lake", 5, "http://atlas.example/")
    assert not list(tmp_path.rglob("*.jsonl"))


def test_searxngs_limiter_is_named_and_not_waited_for(web, tmp_path):
    web.engine = lambda query: Raw(b"Too Many Requests", 429)
    with pytest.raises(UserError, match=r"server\.limiter"):
        web.search(tmp_path, retries=4).find("lake", 5)
    assert len(web.searches) == 1


def test_brave_is_sent_nothing_before_the_user_has_heard_of_its_terms(web, tmp_path, monkeypatch):
    monkeypatch.setenv("BRAVE_API_KEY", "made-up-key")
    with pytest.raises(UserError, match=r"terms may forbid.*storage_rights=true"):
        web.search(tmp_path, engine="brave").find("lake", 5)
    assert not web.searches


def test_brave(web, tmp_path, monkeypatch):
    monkeypatch.delenv("BRAVE_API_KEY", raising=False)
    search = web.search(tmp_path, engine="brave", retries=1, storage_rights=True)
    with pytest.raises(UserError, match="BRAVE_API_KEY"):
        search.find("lake", 5)
    monkeypatch.setenv("BRAVE_API_KEY", "made-up-key")
    found = {"type": "search", "web": {"results": [{"url": "http://atlas.example/a", "title": "", "description": ""}]}}
    answers = iter(
        [
            Raw({}, 429, {"X-RateLimit-Remaining": "0, 900", "X-RateLimit-Reset": "0.01, 86400"}),
            Raw(found),
            Raw({"type": "search"}),
            Raw({}, 401),
            Raw({"error": {"code": "SUBSCRIPTION_TOKEN_INVALID"}}, 422),
            Raw({"error": {"code": "VALIDATION"}}, 422),
            moved("/elsewhere/search?q=a"),
        ]
    )
    web.engine = lambda query: next(answers)
    assert search.find("lake " * 80, 5) == ["http://atlas.example/a"]
    path, fields, headers = web.searches[-1]
    assert (path, len(fields["q"][0].split()), headers["X-Subscription-Token"]) == (
        "/res/v1/web/search",
        50,
        "made-up-key",
    )
    assert search.find("nothing", 5) == []
    for message in ("Check the key", "Check the key", "refused the query: VALIDATION", "HTTP 302"):
        with pytest.raises(UserError, match=message):
            search.find("other", 5)
    assert not any("made-up-key" in file.read_text() for file in tmp_path.rglob("*.jsonl"))


@given(st.text(st.sampled_from('ab !:<-"\n1')))
def test_no_word_of_a_query_is_a_command(query):
    assert not any(word[0] in "!:<-" for word in engines.plain_words(query).split())


@pytest.mark.parametrize(
    ("reply", "root"),
    [
        ("It is https://www.Atlas.example/deep/page.", "https://www.atlas.example/"),
        ("[https://atlas.example](https://atlas.example)", "https://atlas.example/"),
        ("`atlas.example`", "https://atlas.example/"),
        ("I do not know.", None),
        ("ftp://atlas.example", None),
    ],
)
def test_a_reply_gives_a_root_address(web, tmp_path, reply, root):
    assert web.search(tmp_path).locate(reply) == root


def atlas_reader(**scripts):
    def address(prompt):
        return "http://atlas.example" if "Lake Atlas" in prompt else "http://gone.example"

    return Reader(**{"name_site": "Lakepedia", "replace_site": "Lake Atlas", "address": address} | scripts)


@pytest.fixture
def atlas(web):
    web.pages |= {"atlas.example/": html("Welcome."), "atlas.example/orvan": html(f"Trout live in it. {DEPTH}")}
    web.engine = lambda query: Raw({"results": [{"url": "http://atlas.example/orvan"}]})
    return web


def test_a_dead_site_is_replaced_and_the_run_replays(atlas, tmp_path):
    (found,) = find_sources([QUERY], atlas_reader(), atlas.search(tmp_path), EvidenceSettings.load())
    sites = [(site.address, site.outcome, site.reachable, site.consistent) for site in found.sites]
    assert sites == [
        ("http://gone.example/", "unreachable", False, None),
        ("http://atlas.example/", "valid", True, True),
    ]
    assert [(one.address, one.quotes[0].text) for one in found.sources] == [("http://atlas.example/orvan", DEPTH)]
    atlas.pages["atlas.example/orvan"] = html("Rewritten.")
    traffic = len(atlas.asked), len(atlas.searches)
    assert find_sources([QUERY], atlas_reader(), atlas.search(tmp_path), EvidenceSettings.load()) == [found]
    assert (len(atlas.asked), len(atlas.searches)) == traffic
    assert (
        find_sources([QUERY], atlas_reader(), atlas.search(tmp_path, snapshot=2), EvidenceSettings.load())[0].sources
        == []
    )


@pytest.mark.parametrize(
    ("scripts", "outcome"),
    [
        ({"site_exists": "No"}, "no_such_site"),
        ({"address_fits": "No"}, "wrong_address"),
        ({"address": "Hm"}, "no_address"),
    ],
)
def test_a_site_that_fails_the_self_check_is_not_opened(atlas, tmp_path, scripts, outcome):
    reader = atlas_reader(name_site="Lake Atlas", **scripts)
    (found,) = find_sources([QUERY], reader, atlas.search(tmp_path), EvidenceSettings.load(strategies=[]))
    assert ([site.outcome for site in found.sites], atlas.connected) == ([outcome], [])


def test_a_redirect_to_a_blocked_site_gives_no_evidence(atlas, tmp_path):
    atlas.pages |= {"atlas.example/orvan": moved("http://other.example/a"), "other.example/a": html(DEPTH)}
    for blocked, sources in (([], 1), (["other.example"], 0)):
        (found,) = find_sources(
            [QUERY], atlas_reader(), atlas.search(tmp_path), EvidenceSettings.load(block_sites=blocked)
        )
        assert len(found.sources) == sources


def test_allowing_a_host_tries_its_refused_page_again(web, tmp_path):
    web.pages["inner.example/"] = html(DEPTH)
    assert web.search(tmp_path).open(["http://inner.example/"])[0].failure
    assert web.search(tmp_path, allow_hosts=["inner.example"]).open(["http://inner.example/"])[0].text == DEPTH


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_a_search_goes_through_the_users_proxy(monkeypatch, scheme):
    with closing(Loopback(lambda handler: Raw({"results": [{"url": handler.path}]}))) as proxy:
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv(f"{scheme}_proxy", proxy.url)
        settings = WebSettings(engine="searxng", url=f"{scheme}://127.0.0.1:1", retries=0)
        # This proxy opens no tunnel, but it is asked for one.
        with suppress(UserError):
            assert engines.search(settings, "lake", None)[0].startswith("http://127.0.0.1:1/search?")
    assert len(proxy.connections) == 1
