"""What the site refuses: other sites, SQL that leaves the warehouse, and work past a limit."""

import socket

import pytest

from tests.web.sites import ENDLESS, serving

BROWSER = {"User-Agent": "Mozilla/5.0"}


@pytest.mark.parametrize(
    "host", ["example.test", "example.test:{}", "127.0.0.1.test:{}", "localhost"]
)
def test_another_host_name_is_refused(site, host):
    response = site.get("/", headers={"Host": host.format(site.address.rpartition(":")[2])})

    assert (response.status_code, "many" in response.text) == (403, False)


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Sec-Fetch-Site": "none", "Sec-Purpose": "prefetch"},
        {"Origin": "null"},
        {"Referer": "http://example.test/", **BROWSER},
        BROWSER,
    ],
)
def test_another_site_can_start_no_work(site, headers):
    response = site.get("/sql", query="select 111 * 111", headers=headers)

    assert (response.status_code, "12321" in response.text) == (403, False)
    assert site.session.post(f"{site.address}/stop", headers=headers).status_code == 403


def test_the_sites_own_pages_and_a_typed_address_are_answered(site):
    host = site.address.replace("http://127.0.0.1", "localhost")
    for headers in [{"Sec-Fetch-Site": "none"}, {"Referer": f"{site.address}/"}]:
        assert site.get("/sql", headers=headers | BROWSER).status_code == 200
    assert site.get("/sql", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "query",
    [
        "from read_text('{folder}/private.csv')",
        "from '{folder}/private.csv'",
        "from glob('{folder}/*')",
        "from read_blob('{db}')",
        "copy (select 1) to '{folder}/new.csv'",
        "explain analyze copy (select 1) to '{folder}/new.csv'",
        "attach '{folder}/new.duckdb'",
        "create table t as select 1",
        "explain analyze delete from _store.lists",
        "set enable_external_access = true",
        "explain analyze set memory_limit = '100GB'",
        "select 1; reset memory_limit",
        "select \"Current_Setting\"/**/('secret_directory')",
        "from enable_logging(storage = 'file', storage_path = '{folder}/log')",
        "from query('from duckdb_' || 'settings()')",
    ],
)
def test_sql_reaches_no_file_or_setting(site, tmp_path, query):
    (tmp_path / "private.csv").write_text("hidden\n")

    for download in (None, "csv"):
        text = site.error(
            "/sql", query=query.format(folder=tmp_path, db=site.db), download=download
        )
        assert "hidden" not in text
    assert [it.name for it in tmp_path.iterdir()] == ["private.csv"]


def test_sql_reaches_no_address(site):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/words.csv"

        assert "only the warehouse" in site.error("/sql", query=f"from read_csv('{url}')")

        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.mark.slow
def test_work_past_a_limit_is_stopped_and_the_site_goes_on(site):
    limits = "memory_bytes=400_000_000, download_bytes=1_000_000"
    with serving(site.db, limits) as small:
        counted = "select count(distinct range) from range(1_000_000_000)"
        assert "limit of 200 MB of memory" in small.error("/sql", query=counted)
        uncounted = "select length(repeat(chr(range::int + 65), 900_000_000)) from range(1)"
        assert "MB of memory" in small.error("/sql", query=uncounted)
        rows = "from range(1_000_000_000_000)"
        assert "limit of 1 MB a file" in small.error("/sql", query=rows, download="csv")
        assert small.page("/sql", query="select 42").rows == [["42"]]


@pytest.mark.slow
def test_a_query_that_takes_too_long_is_stopped(site):
    with serving(site.db, "query_seconds=1") as hasty:
        assert "limit of 1 second" in hasty.error("/sql", query=ENDLESS)
        assert len(hasty.records("/sql", query="select 42")) == 1
