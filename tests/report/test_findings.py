import pytest

from tests.helpers import add_list, add_run, add_wordle
from wordwh.output.chances import chance_range, on_boards
from wordwh.report import findings
from wordwh.report.material import chosen_scope
from wordwh.warehouse.opening import writing


def test_values_are_written_in_once(cli, monkeypatch):
    sql = "-- What?\nselect $name as name, $words as words, $size as overall_size"
    monkeypatch.setattr(findings, "sql_file", lambda _: sql)

    with writing(cli.db) as warehouse:
        query = findings.ask(warehouse, "any", name="it's $size", words=("a", "b"), size=2)

    assert query.sql == "select 'it''s $size' as name, ['a', 'b'] as words, 2 as overall_size"
    assert query.rows == [("it's $size", ["a", "b"], 2)]


@pytest.mark.parametrize(
    ("chance", "low", "high", "said"),
    [
        (0.05573, 0.0552, 0.0563, "5.6% of boards (5.52% to 5.63%)"),
        (0.191, 0.1848, 0.1974, "19.1% of boards (18.5% to 19.7%)"),
        (0.0019, 0.00135, 0.00278, "0.19% of boards (0.14% to 0.28%)"),
        (6.66e-05, 6.6e-05, 6.72e-05, "1 in 15,000 boards (1 in 14,900 to 15,200)"),
        (
            5.61e-16,
            5e-16,
            6e-16,
            "1 in 1.78 quadrillion boards (1 in 1.67 quadrillion to 2 quadrillion)",
        ),
        (2e-21, 1e-21, 4e-21, "1 in 5×10²⁰ boards (1 in 2.5×10²⁰ to 1×10²¹)"),
    ],
)
def test_a_chance_is_said_as_a_reader_would_say_it(chance, low, high, said):
    assert f"{on_boards(chance)} ({chance_range(chance, low, high)})" == said


def test_the_chosen_lists_are_reported_before_larger_or_earlier_ones(cli):
    with writing(cli.db) as warehouse:
        for name, boards in (("big", ["tea", ""]), ("small", ["tea"])):
            add_list(warehouse, name, "tea")
            add_run(warehouse, f"{name} run", boards, name)
        add_wordle(warehouse, "first", "cat")
        add_wordle(warehouse, "second", "dog")
        assert chosen_scope(warehouse, None, None)[:2] == ("first", "big run")
        chosen = {"role": ["dictionary", "wordle"], "list_name": ["small", "second"]}
        with warehouse.transaction():
            warehouse.insert("default_lists", chosen)

        assert chosen_scope(warehouse, None, None)[:2] == ("second", "small run")
