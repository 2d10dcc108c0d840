from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import quote, urlsplit

import pytest

from solutions.cli import server
from solutions.cli.server import built_site, static_server


@pytest.fixture
def site(tmp_path):
    folder = tmp_path / "site"
    (folder / "문제").mkdir(parents=True)
    (folder / "empty").mkdir()
    for name in ("index.html", "문제/index.html", "a.mjs", "a.wasm", "../outside.txt"):
        (folder / name).write_text(name, encoding="utf-8")
    return folder


def connect(url):
    return closing(HTTPConnection(urlsplit(url).netloc, timeout=30))


def get(connection, path):
    connection.request("GET", quote(path, safe="/?%"))
    response = connection.getresponse()
    return response.status, response.headers, response.read().decode()


@pytest.mark.parametrize("prefix", ["/", "/a/b/"])
def test_it_serves_pages_under_the_prefix_quietly(site, prefix, capfd):
    with static_server(site, prefix=prefix) as url, connect(url) as connection:
        assert (urlsplit(url).hostname, urlsplit(url).path) == ("127.0.0.1", prefix)
        assert get(connection, prefix)[2] == "index.html"
        assert get(connection, f"{prefix}문제/?q")[2] == "문제/index.html"
        assert get(connection, f"{prefix}문제")[1]["Location"] == quote(f"{prefix}문제/")
        assert get(connection, f"{prefix}a.wasm")[1]["Content-Type"] == "application/wasm"
        assert get(connection, f"{prefix}a.mjs")[1]["Content-Type"].startswith("text/javascript")
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    "path",
    [
        "/a.mjs",
        "/booka.mjs",
        "/book/missing",
        "/book/empty/",
        "/book/../outside.txt",
        "/book/%2e%2e%2foutside.txt",
        "/book/..%5coutside.txt",
        "/book/a%00",
        "/book/" + "a" * 5000,
    ],
    ids=lambda path: path[:30],
)
def test_nothing_else_is_served(site, path):
    with static_server(site, prefix="/book/") as url, connect(url) as connection:
        assert get(connection, path)[0] == 404


def test_it_really_stops_and_frees_its_port(site):
    with static_server(site) as url:
        kept_alive = HTTPConnection(urlsplit(url).netloc, timeout=30)
        assert get(kept_alive, "/")[0] == 200
    with closing(kept_alive), pytest.raises(ConnectionError):
        get(kept_alive, "/")
    with static_server(site, urlsplit(url).port) as again, connect(again) as connection:
        assert get(connection, "/")[0] == 200


def test_a_port_in_use_is_an_error(site):
    with (
        static_server(site) as url,
        pytest.raises(OSError, match="ddress"),
        static_server(site, urlsplit(url).port),
    ):
        pass


def test_the_wheels_site_comes_before_the_checkouts(tmp_path, monkeypatch):
    monkeypatch.setattr(server, "PACKAGE", tmp_path / "solutions")
    assert built_site() is None
    for folder in (tmp_path / "site", tmp_path / "solutions" / "site"):
        folder.mkdir(parents=True)
        (folder / "index.html").touch()
        assert built_site() == folder


@pytest.mark.parametrize("target", ["http://[", "http://[x]/", "http://]/a.mjs"])
def test_what_is_not_a_url_is_a_bad_request(site, target, capfd):
    with static_server(site) as url, connect(url) as connection:
        connection.putrequest("GET", target, skip_host=True)
        connection.endheaders()
        assert connection.getresponse().status == 400
    assert capfd.readouterr() == ("", "")


def test_it_starts_without_looking_up_its_own_name(site, monkeypatch):
    monkeypatch.setattr("socket.getfqdn", lambda *_: pytest.fail("asked for the host's name"))
    with static_server(site) as url, connect(url) as connection:
        assert get(connection, "/")[0] == 200
