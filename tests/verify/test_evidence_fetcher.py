"""No test here resolves a name or connects to anything but a server that it started on loopback."""

import datetime
import gzip
import socket
import ssl
import threading
import time
from contextlib import closing, suppress

import pytest
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from hypothesis import given
from hypothesis import strategies as st

from ragtrust.verify.evidence import guard
from ragtrust.verify.evidence.fetcher import Fetcher
from support.scripted_reader import DEPTH
from support.server import Raw
from support.web import PUBLIC, Web, html, moved


@pytest.fixture
def web():
    with closing(Web()) as running:
        yield running


NOT_PUBLIC = (
    "127.0.0.1 127.9.9.9 10.1.2.3 172.16.0.1 192.168.1.1 169.254.7.7 100.64.0.1 0.0.0.0 224.0.0.1 192.0.0.100 "
    "255.255.255.255 ::1 :: fe80::1 fe80::1%eth0 fd00::1 fec0::1 ff0e::1 ::ffff:127.0.0.1 "
    "::7f00:1 64:ff9b::a00:1 2002:a00:1::"
)


def test_only_public_addresses_are_public():
    assert [address for address in NOT_PUBLIC.split() if guard.is_public(address)] == []
    assert all(map(guard.is_public, [PUBLIC, f"::ffff:{PUBLIC}", f"64:ff9b::{PUBLIC}", "2606:2800:220:1::1"]))


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("file:///notes.txt", "only http"),
        ("ftp://atlas.example/", "only http"),
        ("http://atlas.example@inner.example/", "user name"),
        ("http://atlas.example:99999/", "malformed"),
        ("http://[::1/", "malformed"),
        ("http:///path", "malformed"),
        ("http://inner.example/", "not a public address"),
        ("http://INNER.example./", "not a public address"),
        ("http://both.example/", "not a public address"),
    ],
)
def test_refused_addresses_get_no_connection(web, url, cause):
    assert cause in web.fetcher()(url).failure
    assert web.connected == []


@given(st.text(st.sampled_from("ab.:/@[]%\\ \r\né1#?"), max_size=20))
def test_a_parsed_url_is_clean_and_reads_the_same_again(rest):
    with suppress(guard.Refused):
        target = guard.parse(f"http://{rest}")
        assert target.url.isascii() and not set(target.url) & set(" \r\n\\")
        assert guard.parse(target.url) == target


@pytest.mark.parametrize("path", ["/page", "/robots.txt"])
def test_a_redirect_is_guarded_too(web, path):
    web.pages[f"atlas.example{path}"] = moved("http://inner.example/secret")
    assert "not a public address" in web.fetcher()("http://atlas.example/page").failure
    assert set(web.connected) == {(PUBLIC, 80)}


def test_a_name_that_changes_its_address_is_caught(web):
    answers = iter([[PUBLIC], ["10.0.0.7"]])
    page = Fetcher(web.settings(), lambda host, port: next(answers), web.connect)("http://atlas.example/")
    assert "not a public address" in page.failure
    assert web.connected == [(PUBLIC, 80)]


def test_config_allows_one_host_and_port(web):
    web.pages["inner.example/"] = html(DEPTH)
    fetch = web.fetcher(allow_hosts=["inner.example:80"])
    assert fetch("http://inner.example/").text == DEPTH
    assert "not a public address" in fetch("http://inner.example:81/").failure


def test_robots_txt_holds_after_a_redirect_and_when_it_fails(web):
    web.pages |= {
        "atlas.example/go": moved("http://other.example/private/a"),
        "other.example/robots.txt": Raw(b"User-agent: *\nDisallow: /private"),
        "other.example/private/a": html(DEPTH),
    }
    assert web.fetcher()("http://atlas.example/go").failure == "robots.txt forbids it"
    web.pages["other.example/robots.txt"] = Raw(b"", 503)
    assert web.fetcher()("http://other.example/private/a").failure == "robots.txt gave HTTP 503"
    assert "other.example/private/a" not in web.asked


@pytest.mark.parametrize(
    ("rules", "path", "allowed"),
    [
        ("User-agent: *\nDisallow:", "/a", True),
        ("\ufeffUser-agent: *\r\nDisallow: / # all", "/a", False),
        ("User-agent: *\nDisallow: /a\nAllow: /a/b", "/a/b/c", True),
        ("User-agent: *\nAllow: /\nDisallow: /a", "/a", False),
        ("User-agent: *\nDisallow: /*.txt$", "/x/y.txt", False),
        ("User-agent: *\nDisallow: /*.txt$", "/x/y.txt2", True),
        ("User-agent: *\nDisallow: /*?", "/ab", True),
        ("User-agent: *\nDisallow: /é", "/%C3%A9", False),
        ("User-agent: otherbot\nDisallow: /", "/a", True),
        ("User-agent: *\nAllow: /\n\nUser-agent: RagTrust\nUser-agent: x\nDisallow: /", "/a", False),
        ("User-agent: *\nAllow: /\n\nUser-agent: RagTrust/1\nUser-agent: x\nDisallow: /", "/a", False),
        ("User-agent: ragtrust 0.1\r\nDisallow: /", "/a", False),
        ("User-agent: ragtrust-other/1\nDisallow: /", "/a", True),
        ("User-agent: *\nDisallow: /" + "*a" * 60 + "b", "/" + "a" * 500, True),
    ],
)
def test_robots_rules(web, rules, path, allowed):
    web.pages["atlas.example/robots.txt"] = Raw(rules.encode())
    assert (web.fetcher()(f"http://atlas.example{path}").failure != "robots.txt forbids it") is allowed


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (html("x " * 600), "over max_bytes"),
        (
            Raw(gzip.compress(b"x" * 100_000), headers={"Content-Type": "text/plain", "Content-Encoding": "gzip"}),
            "over max_bytes",
        ),
        (Raw(b"The lake is", headers={"Content-Type": "text/plain", "Content-Length": "50"}), "no whole answer"),
        (Raw(b"PNG", headers={"Content-Type": "image/png"}), "image/png is not read"),
        (moved("/"), "too many redirects"),
        (Raw(b"deep", 500), "HTTP 500"),
    ],
)
def test_caps_and_faults(web, answer, cause):
    web.pages["atlas.example/"] = answer
    page = web.fetcher(max_bytes=1000)("http://atlas.example/")
    assert cause in page.failure
    assert page.text == ""


@pytest.mark.parametrize("opening", [b"HTTP/1.1 200 OK\r\nX-Slow: ", b"HTTP/1.1 200 OK\r\n\r\n"])
def test_a_server_that_drips_bytes_is_cut_off(web, opening):
    ours, theirs = socket.socketpair()

    def drip():
        with theirs, suppress(OSError):
            theirs.sendall(opening)
            while True:
                theirs.sendall(b"x")
                time.sleep(0.01)

    threading.Thread(target=drip, daemon=True).start()
    fetch = Fetcher(web.settings(timeout_seconds=0.2), web.resolve, lambda address, timeout: ours)
    assert fetch("http://atlas.example/").failure == "timed out"


def test_https_checks_the_certificate_against_the_name(web, tmp_path, monkeypatch):
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=atlas.example")
    years = [datetime.datetime(year, 1, 1) for year in (2000, 2200)]
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, *years)
    builder = builder.add_extension(x509.SubjectAlternativeName([x509.DNSName("atlas.example")]), critical=False)
    pem = tmp_path / "made-up.pem"
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    pem.write_bytes(private + builder.sign(key, SHA256()).public_bytes(Encoding.PEM))
    monkeypatch.setenv("SSL_CERT_FILE", str(pem))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    web._server.socket = context.wrap_socket(web._server.socket, server_side=True)
    web.pages |= {"atlas.example/": html(DEPTH), "other.example/": html(DEPTH)}
    assert web.fetcher()("https://atlas.example/").text == DEPTH
    assert "SSLCertVerificationError" in web.fetcher()("https://other.example/").failure


def test_a_page_gives_its_title_text_and_age(web):
    date = datetime.date.today() - datetime.timedelta(days=40)
    web.pages["atlas.example/"] = html(DEPTH, head=f'<meta property="article:published_time" content="{date}">')
    web.pages["atlas.example/old"] = Raw(
        "Zoë".encode("latin-1"), headers={"Content-Type": "text/plain; charset=latin-1"}
    )
    web.pages["atlas.example/blank"] = Raw(b"", headers={"Content-Type": "text/html"})
    page = web.fetcher()("http://atlas.example/")
    assert (page.title, page.text, page.age_days) == ("Lake Atlas", DEPTH, 40)
    assert web.fetcher()("http://atlas.example/old").text == "Zoë"
    assert web.fetcher()("http://atlas.example/blank").text == ""
