import hashlib
import io
import os
import re
import sys
import threading

import pytest

from tests.sources.server import BODY, serving
from wordwh.bundled import DATA_FOLDER
from wordwh.errors import UserError
from wordwh.sources import download
from wordwh.sources.source import BUNDLED, open_source
from wordwh.sources.words import read_words

DIGEST = hashlib.sha256(BODY).hexdigest()


@pytest.fixture
def server(monkeypatch, tmp_path):
    with serving(monkeypatch, tmp_path / "cache") as server:
        yield server


def opened(text, *args, **options):
    with open_source(text, *args, **options) as source:
        assert source.path.read_bytes() == BODY
        assert source.sha256 == DIGEST
        return source.origin, source.name


@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_list_is_what_its_readme_says(name):
    readme = (DATA_FOLDER / "README.md").read_text(encoding="utf-8")
    row = re.search(rf"`{name}` \| ([\d,]+) \| \[(.*?)\].* `(\w{{64}})`", readme)

    with open_source(name, sha256=row[3]) as source:
        words = read_words(source).words

    assert source.origin == f"bundled:{name}"
    assert f"{len(words):,}" == row[1]
    assert words == source.path.read_text(encoding="ascii").split()
    assert "Copyright" in (DATA_FOLDER / row[2]).read_text(encoding="utf-8")


def test_a_path_is_recorded_as_typed_and_names_the_list(save):
    path = save("club [2026].txt.gz", BODY)

    assert opened(path, DIGEST.upper()) == (path, "club [2026]")


def test_stdin(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(BODY), "utf-8"))

    assert opened("-") == ("stdin", "stdin")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_read_once(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_bytes, args=[BODY], daemon=True).start()

    assert opened(str(pipe)) == (str(pipe), "pipe")


def test_what_cannot_be_opened_is_refused_with_the_cause(save, tmp_path):
    path = save("a.txt", BODY)
    for arguments, message in [
        ([path, "0" * 64], f"has SHA-256 {DIGEST}, not the 0000"),
        ([path, "abc"], "64 hexadecimal digits"),
        ([str(tmp_path)], "is a folder"),
        (["scwol"], "no file scwol. Did you mean the known list scowl"),
    ]:
        with pytest.raises(UserError, match=message):
            opened(*arguments)
    with pytest.raises(UserError, match="more than the limit"):
        opened(path, max_bytes=len(BODY) - 1)


def test_a_url_is_recorded_without_its_credentials(server):
    url = server.url.replace("//", "//me:secret@") + "/good/my%20list.txt?gid=1&token=secret"

    assert opened(url) == (f"{server.url}/good/my%20list.txt?gid=1&token=hidden", "my list")


@pytest.mark.parametrize(
    ("manner", "message"),
    [
        ("missing", "answered 404 Not Found"),
        ("short", "cut short"),
        ("silent", "silent for"),
        ("trickle", "had not ended"),
        ("endless", "more than the limit of 1 MB"),
    ],
)
def test_a_bad_download_gives_its_cause_and_no_secret(server, monkeypatch, manner, message):
    monkeypatch.setattr(download, "MAX_SILENT_SECONDS", 0.2 if manner == "silent" else 30)
    monkeypatch.setattr(download, "MAX_DOWNLOAD_SECONDS", 0.2 if manner == "trickle" else 30)

    with pytest.raises(UserError, match=message) as caught:
        opened(f"{server.url}/{manner}/a.txt?key=secret", max_bytes=10**6)

    assert "secret" not in str(caught.value)


def test_a_pinned_list_is_fetched_once_and_again_if_the_cache_is_damaged(
    server, monkeypatch, tmp_path
):
    monkeypatch.setitem(download.PINNED, "enable", download.Pin(server.url, DIGEST))

    assert opened("enable") == opened("enable") == (f"{server.url}/good/enable1.txt", "enable")
    assert len(server.paths) == 1
    (tmp_path / "cache" / "enable.txt").write_bytes(b"cat\n")
    opened("enable")
    assert len(server.paths) == 2


def test_a_pinned_list_that_fails_its_digest_is_not_kept(server, tmp_path):
    with pytest.raises(UserError, match=r"pinned SHA-256 a392640f.*pass its path"):
        opened("enable")

    assert list((tmp_path / "cache").iterdir()) == []


def test_offline_the_error_says_how_to_pass_the_file(monkeypatch, tmp_path):
    with serving(monkeypatch, tmp_path):
        pass

    with pytest.raises(UserError, match=r"offline.*wordwh ingest dictionary FILE --name enable"):
        opened("enable")
