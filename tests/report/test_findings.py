from wordwh.report import findings
from wordwh.warehouse.opening import writing


def test_values_are_written_in_once_and_totals_stay_out_of_tables(cli, monkeypatch):
    sql = "-- What?\nselect $name as name, $words as words, $size as overall_size"
    monkeypatch.setattr(findings, "sql_file", lambda _: sql)

    with writing(cli.db) as warehouse:
        query = findings.ask(warehouse, "any", name="it's $size", words=("a", "b"), size=2)

    assert query.sql == "select 'it''s $size' as name, ['a', 'b'] as words, 2 as overall_size"
    assert query.table_rows() == [{"name": "it's $size", "words": ["a", "b"]}]
