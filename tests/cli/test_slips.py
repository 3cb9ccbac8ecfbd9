"""Slips that would otherwise pass without a word."""


def test_cards_and_rows_cannot_share_a_file(cli):
    result = cli("learn", "-o", "cards.txt", "--anki", "./cards.txt")

    assert (result.code, "a file of their own" in result.err) == (2, True)


def test_a_history_points_out_an_answer_of_another_length(cli):
    days = b"date,answer\n2021-06-19,cigar\n2021-06-20,rebut\n2021-06-21,TBD\n"

    assert "these do not: tbd." in cli.ok("ingest", "history", "-", stdin=days).err
