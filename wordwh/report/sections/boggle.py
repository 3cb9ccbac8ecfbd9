"""What a run's boards hold."""

from functools import partial
from shlex import quote

from wordwh.errors import some_of
from wordwh.files import sql_file
from wordwh.report.figures import boggle as figures
from wordwh.report.findings import Ask, Export, Finding, Picture, Scope, Section, ask, bold
from wordwh.text import counted, listed, with_error
from wordwh.warehouse.connection import Warehouse

VIEWS = ("runs_v1", "board_probability_v1", "word_ranks_v1", "opportunity_v1", "vowel_outcomes_v1")


def section(warehouse: Warehouse, scope: Scope) -> Section:
    if scope.run_name is None:
        return Section("Boggle", missing=["No boards have been solved: `wordwh simulate`."])
    query = partial(ask, warehouse, run=scope.run_name)
    other_run = warehouse.value(sql_file("report/holdout_run"), run=scope.run_name)
    parts = [_boards(query), _top_words(query), _holdout(query, other_run)]
    parts += [_opportunity(query), _vowels(query)]
    return Section(
        f"Boggle: {scope.run_name}",
        [part for part in parts if isinstance(part, Finding)],
        [Export(view, run_name=scope.run_name) for view in VIEWS],
        [part for part in parts if isinstance(part, str)],
    )


def _boards(query: Ask) -> Finding:
    run = query("run")
    seen = query("words_seen")
    [it], [words] = run.rows, seen.rows
    text = (
        f"Over {counted(it.board_count, 'board')} of the edition {it.edition}, a board holds "
        f"{with_error(it.mean_words, it.mean_words_std_error)} words of the list {it.list_name}, "
        f"worth {with_error(it.mean_points, it.mean_points_std_error)} points (mean ± standard "
        f"error). The boards show {words.seen_count:,} of the {counted(words.word_count, 'word')} "
        "long enough to score."
    )
    if words.unseen_limit:
        text += (
            " An unseen word need not be impossible: its 95% interval reaches "
            f"{one_in(words.unseen_limit)}."
        )
    if it.board_count < it.requested_board_count:
        text += f" The run was interrupted on its way to {it.requested_board_count:,} boards."
    return Finding("The average board", text, [run, seen])


def one_in(probability: float) -> str:
    if probability > 0.1:
        return f"{probability:.0%} of boards"
    odds = float(f"{1 / probability:.3g}")
    for size, name in ((1e12, "trillion"), (1e9, "billion"), (1e6, "million")):
        if size <= odds < 1e18:
            return f"one board in {odds / size:,g} {name}"
    return f"one board in {odds:,g}"


def _top_words(query: Ask) -> Finding | str:
    any_length, longer = (query("top_words", min_length=length) for length in (1, 4))
    if not any_length.rows:
        return "No board of this run holds a word, so there are no top words."
    rivals = query("possible_leaders")
    top, others = any_length.rows[0], [bold(it.word) for it in rivals.rows[1:]]
    text = (
        f"No word is on more boards than {bold(top.word)}: {top.hit_count:,}, or "
        f"{top.probability:.2%} (95% interval {top.wilson_low:.2%} to {top.wilson_high:.2%}). "
        "Allowing for every word that was looked at, "
    )
    if others:
        text += f"{counted(len(others), 'other')} could truly be first: {some_of(others, 12)}."
    else:
        text += "no other could truly be first."
    panels = {"Any length": any_length.rows}
    if longer.rows:
        panels["Four or more letters"] = longer.rows
        text += (
            f" Among words of four or more letters, {bold(longer.rows[0].word)} leads with "
            f"{longer.rows[0].probability:.2%}."
        )
    caption = "Words whose pale bars overlap cannot be ranked with confidence. The scales differ."
    picture = Picture("top_words", figures.top_words(panels), caption)
    return Finding("The commonest words", text, [any_length, longer, rivals], picture)


def _holdout(query: Ask, other_run: str | None) -> Finding | str:
    if other_run is None:
        [run] = query("run").rows
        return (
            "Checking the top words on fresh boards needs a second run: `wordwh simulate --list "
            f"{quote(run.list_name)} --edition {quote(run.edition)} --seed {1 + (run.seed == 1)}`."
        )
    checked = query("holdout", other=other_run)
    if not checked.rows:
        return "There are no top words to check on fresh boards."
    first = checked.rows[0]
    text = (
        f"On the separate boards of {other_run}, {first.overall_kept_count} of this run's top "
        f"{first.overall_word_count} words are still in the top {first.overall_word_count}."
    )
    return Finding("Do they hold on fresh boards?", text, [checked], table=checked)


def _opportunity(query: Ask) -> Finding | str:
    plotted = query("opportunity_map")
    if not plotted.rows:
        return "The opportunity map needs words on at least 15 boards: `wordwh simulate --boards`."
    if plotted.rows[0].is_unlisted is None:
        return "The opportunity map needs Zipf scores for the run's list: `wordwh ingest wordfreq`."
    frontier = [bold(it.word) for it in plotted.rows if it.is_frontier]
    unlisted = [it for it in plotted.rows if it.is_unlisted]
    text = f"At least 15 boards hold each of {counted(len(plotted.rows), 'word')}."
    if frontier:
        text += (
            f" The frontier, where no word is both rarer in the language and worth more, has "
            f"{len(frontier)} of them: {listed(frontier)}."
        )
    if unlisted:
        best = unlisted[0]
        text += (
            f" wordfreq does not list {len(unlisted):,}; of those, {bold(best.word)} offers most, "
            f"{best.opportunity:.4f} points a board (95% interval {best.opportunity_low:.4f} to "
            f"{best.opportunity_high:.4f})."
        )
    text += " Opportunity assumes a perfect solo player: it does not say that people find a word."
    caption = (
        "Words on at least 15 boards. The frontier takes listed words with opportunity of at least "
        "0.003. Open circles are words that wordfreq lacks: their height is not a frequency."
    )
    picture = Picture("opportunity_map", figures.opportunity_map(plotted.rows), caption)
    return Finding("Common on the board, rare in the language", text, [plotted], picture)


def _vowels(query: Ask) -> Finding | str:
    bins = query("vowel_outcomes")
    if not bins.rows:
        return "This run's rows came without tiles, so its vowels cannot be counted."
    sentences = []
    for target in ("words", "paths", "points"):
        large = [it for it in bins.rows if it.target == target and it.ci_low is not None]
        if len(large) < 2:
            continue
        best, second = sorted(large, key=lambda it: -it.mean)[:2]
        verdict = "clearly ahead of" if best.ci_low > second.ci_high else "too close to tell from"
        sentences.append(
            f"{target.capitalize()} peak at {counted(best.vowel_count, 'vowel')} "
            f"({with_error(best.mean, best.std_error)} over {best.board_count:,} boards), "
            f"{verdict} {second.vowel_count} ({with_error(second.mean, second.std_error)})."
        )
    text = " ".join(sentences) or "Fewer than two vowel counts have the 30 boards to compare."
    caption = "Each mean is within its own bin. In the text ± is a standard error, and too close "
    caption += "means that the 95% intervals overlap."
    picture = Picture("vowel_outcomes", figures.vowel_outcomes(bins.rows), caption)
    return Finding("How many vowels make a good board?", text, [bins], picture)
