"""What a run's boards hold."""

from wordwh.boggle.drawing import face, grid_of
from wordwh.errors import some_of
from wordwh.lists.stored import list_spelling
from wordwh.mentions import command
from wordwh.output.chances import chance_range, on_boards
from wordwh.output.charts.plan import Plan
from wordwh.report.figures.opportunity import opportunity_map
from wordwh.report.findings import (
    Ask,
    Cells,
    Export,
    Finding,
    Picture,
    Query,
    Section,
    Table,
    bold,
    charted,
    ranged_chance,
)
from wordwh.report.material import Material, dice
from wordwh.text import counted, listed

TITLE = "Boggle: what the boards hold"
VIEWS = ("runs_v1", "board_probability_v1", "word_ranks_v1", "opportunity_v1", "vowel_outcomes_v1")
_MORE_BOARDS = command("simulate", boards=True)
_FRONTIER_CELLS: Cells = {
    "Word": lambda it: bold(it.word),
    "On the first boards": lambda it: ranged_chance(
        it.first_probability, it.first_ci_low, it.first_ci_high
    ),
    "On the second boards": lambda it: ranged_chance(
        it.second_probability, it.second_ci_low, it.second_ci_high
    ),
    "Still on the frontier": lambda it: "yes" if it.is_still_frontier else "no",
}
_NO_CHECK = "No other boards of this kind are stored to check that on."


def section(material: Material) -> Section:
    run, scope = material.scope.run_name, material.scope
    best = _best_board(material)
    if run is None:
        simulate = command("simulate", list=scope.named_list)
        return Section(TITLE, [best, f"No boards have been rolled: {simulate}."])
    query = material.asking(run=run, other=material.check and material.check.run_name)
    average = query("run")
    list_name = average.rows[0].list_name
    source = f"{material.run_source(run)}, solved with {material.list_source(list_name)}"
    parts = [
        best,
        _average_board(average, query("words_seen"), source),
        _top_words(material, query, source, min_length=1),
        _top_words(material, query, source, min_length=4),
        _opportunity(material, query, source),
        _vowels(query, source),
    ]
    return Section(TITLE, parts, [Export(view, run_name=run) for view in VIEWS])


def _best_board(material: Material) -> Finding | None:
    scope = material.scope
    best = material.asking(run=scope.run_name, list=scope.named_list)("best_board")
    if not best.rows:
        return None
    [it] = best.rows
    spelling = list_spelling(material.warehouse, it.list_name)
    worth = f"{counted(it.word_count, 'word')}, worth {counted(it.points, 'point')}"
    longest = f" The longest is {bold(it.longest_word)}." if it.longest_word else ""
    caveat = "The search could use any letters, so real dice may not be able to show it."
    return Finding(
        "best_board",
        "How good can a Boggle board get?",
        [
            f"The best board that a search has found holds {worth}.{longest} It is the best found, "
            "which does not prove that none is better.",
            caveat if it.has_any_letters else "",
        ],
        [best],
        f'the set "{it.set_name}", searched from seed {it.seed} with the scores of '
        f"{dice(it.edition)} and {material.list_source(it.list_name)}",
        method=f"{command('boards best')} changes and swaps tiles, and keeps the best boards.",
        board=[[face(tile, spelling) for tile in row] for row in grid_of(it.board)],
        answer=f"The best found has {worth}.",
    )


def _average_board(run: Query, seen: Query, source: str) -> Finding:
    [it], [words] = run.rows, seen.rows
    errors = (it.mean_words_std_error, it.mean_points_std_error)
    give_or_take = (
        "" if None in errors else " (standard errors {:,.2f} and {:,.2f})".format(*errors)
    )
    text = (
        f"Over {counted(it.board_count, 'board')}, the average one holds {it.mean_words:,.1f} "
        f"words, worth {it.mean_points:,.1f} points{give_or_take}. Between them the boards show "
        f"{words.seen_count:,} of the {counted(words.word_count, 'word')} long enough to score."
    )
    if words.unseen_limit:
        text += (
            " A word that never came up need not be impossible: it could be on as many as "
            f"{on_boards(words.unseen_limit)}."
        )
    if it.board_count < it.requested_board_count:
        text += f" The run was interrupted on its way to {it.requested_board_count:,} boards."
    method = "A standard error is how far such an average typically lies from the true one."
    title, views = "What is on an ordinary board?", ["runs_v1"]
    return Finding("average_board", title, [text], [run, seen], source, views, method)


def _top_words(
    material: Material, query: Ask, source: str, min_length: int
) -> Finding | str | None:
    check = material.check
    top = query("top_words_checked" if check else "top_words", min_length=min_length)
    if not top.rows:
        return "No board of this run holds a word." if min_length == 1 else None
    first, kind = top.rows[0], "word" if min_length == 1 else "word of four or more letters"
    measured = (
        f"{on_boards(first.probability)} (95% range "
        f"{chance_range(first.probability, first.wilson_low, first.wilson_high)})"
    )
    text = f"No {kind} came up more often than {bold(first.word)}. "
    if check:
        text += (
            f"On a second set of boards, which gives a fair figure, it is on {measured}, and "
            f"{first.overall_kept_count} of the top {len(top.rows)} are still in the top "
            f"{len(top.rows)}."
        )
    else:
        text += f"It is on {measured}, which luck may have raised a little. {_NO_CHECK}"
    queries = [top]
    if min_length == 1:
        queries.append(rivals := query("possible_leaders"))
        others = [bold(it.word) for it in rivals.rows if it.word != first.word]
        text += (
            f" The race is close: {some_of(others, 12)} could truly be first instead."
            if others
            else " No other word could truly be first."
        )
    labels = {"word": "", "probability": "Share of boards that hold the word"}
    return Finding(
        "top_words" if min_length == 1 else "top_longer_words",
        "Which words turn up most?" if min_length == 1 else "And of four or more letters?",
        [text],
        queries,
        _with_check(material, source),
        ["board_probability_v1", "word_ranks_v1"],
        "Each range is a Wilson interval. Which words could be first allows for every word of the "
        f"list having had its chance to be lucky.{_how_to_keep(material)}",
        picture=charted(
            top.rows,
            Plan("probability", "word", None, "wilson_low", "wilson_high", "point", labels=labels),
            "The leaders in the order that they first came, "
            + ("as measured on the second set of boards. " if check else "on the same boards. ")
            + "Lines are 95% ranges, and the scale does not start at zero.",
        ),
    )


def _opportunity(material: Material, query: Ask, source: str) -> Finding | str:
    plotted = query("opportunity_map")
    if not plotted.rows:
        return f"The map of words needs some on at least 15 boards: {_MORE_BOARDS}."
    if plotted.rows[0].is_unlisted is None:
        return f"The map of words needs to know how common they are: {command('ingest wordfreq')}."
    paragraphs = [
        f"The map has a dot for each of the {counted(len(plotted.rows), 'word')} on at least 15 "
        "boards. Further right, a word offers more: its opportunity is its points times the share "
        "of boards that hold it. Lower down, it is rarer in the language. That is its Zipf score: "
        "3 is one use in a million words, and each step up is ten times as many. Open circles are "
        "words too rare to have a score."
    ]
    queries, frontier = [plotted], [it.word for it in plotted.rows if it.is_frontier]
    survival = None
    if frontier:
        text = (
            f"The frontier is the {counted(len(frontier), 'word')} that no other beats on both "
            f"counts: {listed([bold(word) for word in frontier])}. It rests on small differences"
        )
        if material.check:
            queries.append(checked := query("frontier_checked"))
            it = checked.rows[0]
            text += (
                f": on a second set of boards the frontier has {it.overall_second_count}, and "
                f"{it.overall_kept_count} of these {len(frontier)} are among them."
            )
            survival = Table(checked, _FRONTIER_CELLS)
        else:
            text += f", so other boards would change it. {_NO_CHECK}"
        paragraphs.append(text)
    return Finding(
        "opportunity_map",
        "Which words are common on the board, and rare in the language?",
        paragraphs,
        queries,
        _with_check(material, source),
        ["opportunity_v1"],
        "The frontier takes words with a Zipf score and an opportunity of at least 0.003. "
        f"Opportunity assumes a player who finds every word.{_how_to_keep(material)}",
        table=survival,
        picture=Picture(
            lambda: opportunity_map(plotted.rows),
            "Opportunity against frequency, on the first set of boards. The height of an open "
            "circle is not a frequency.",
        ),
    )


def _vowels(query: Ask, source: str) -> Finding | str:
    bins = query("vowel_outcomes")
    large = [it for it in bins.rows if it.ci_low is not None]
    if not bins.rows:
        return "This run's rows came without tiles, so its vowels cannot be counted."
    if len({it.vowel_count for it in large}) < 2:
        return f"Comparing boards by their vowels needs more of them: {_MORE_BOARDS}."
    leaders: dict[tuple[int, ...], list[str]] = {}
    for target in ("points", "words"):
        own = [it for it in large if it.target == target]
        best, *rest = sorted(own, key=lambda it: -it.mean)
        close = sorted(it.vowel_count for it in [best, *rest] if it.ci_high >= best.ci_low)
        leaders.setdefault(tuple(close), []).append(target)
    text = ""
    for counts, targets in leaders.items():
        noun = "vowel" if counts == (1,) else "vowels"
        numbers = listed(list(map(str, counts)), "or")
        text += f"Boards with {numbers} {noun} have most {listed(targets)}"
        text += ", and this sample cannot tell those apart. " if len(counts) > 1 else ". "
    text += (
        "A path is one way to trace a word, so a word that can be traced twice has two paths but "
        "scores once."
    )
    labels = {"vowel_count": "Vowels on the board", "mean": "Average for a board"}
    return Finding(
        "vowel_outcomes",
        "How many vowels make a good board?",
        [text],
        [bins],
        source,
        ["vowel_outcomes_v1"],
        "Two numbers of vowels are not told apart where their 95% ranges overlap.",
        picture=charted(
            large,
            Plan("vowel_count", "mean", "target", "ci_low", "ci_high", "line", labels=labels),
            "Bands are 95% ranges. A number of vowels that fewer than 30 boards have is left out.",
        ),
    )


def _with_check(material: Material, source: str) -> str:
    check = material.check
    return f"{source}. The second set is {material.run_source(check.run_name)}" if check else source


def _how_to_keep(material: Material) -> str:
    if material.check is None or material.check.command is None:
        return ""
    return f" The second set was rolled for this report. To store it: {material.check.command}."
