"""The steps of a study, from its design to its result."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

from wordwh.boggle.defaults import DEFAULT_SEED
from wordwh.boggle.runs import chosen_run
from wordwh.lists.stored import as_listed, list_spelling, words_with_letters_of
from wordwh.mentions import command, flag
from wordwh.options import File, Option, Replace, RunName, Seed
from wordwh.output.rows import Receipt, Rows, rows_of, typed_rows
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job

Name = Annotated[str, Option("The study.", "NAME", names="study")]
Baseline = Annotated[float, Option("The chance of finding a word that was not taught.", "P")]
Effect = Annotated[float, Option("What teaching adds to that chance: 0.15 is 15 points.", "D")]
SYNTHETIC = "SYNTHETIC: these players were simulated, and this says nothing about people."


def design(
    job: Job,
    name: Annotated[str, Option("The study.", "NAME")],
    *,
    players: Annotated[int | File, Option("How many play, or a file of their names.", "N|FILE")],
    run_name: RunName = None,
    pairs: Annotated[
        int | None, Option("Pairs of words: 20, or all of --words.", "K", 1, 50)
    ] = None,
    seed: Seed = DEFAULT_SEED,
    words: Annotated[
        File | None, Option("Pair these words, rather than pick some.", "FILE")
    ] = None,
    include: Annotated[Sequence[str], Option("A word that must be in. Repeatable.", "WORD")] = (),
    min_length: Annotated[int, Option("The shortest word to pick.", "N", 1, 100)] = 4,
    rounds: Annotated[int, Option("Rounds a sitting.", "N", 1, 30)] = 6,
    group_size: Annotated[int, Option("Players who share a board.", "N", 2, 8)] = 4,
    seconds: Annotated[int, Option("The length of a round.", "N", 1, 3600)] = 180,
    delay_days: Annotated[int, Option("Days until the second sitting.", "N", 0, 365)] = 7,
    replace: Replace = False,
) -> Rows:
    """Match two word lists, randomise players to them, choose boards, and print the balance.

    Example: wordwh study design club --players 24 --pairs 20 --seed 1
    """
    from wordwh.sources.source import open_source
    from wordwh.sources.words import ReadOptions, read_words
    from wordwh.study.design import Request, design_study
    from wordwh.study.players import numbered_players, read_players
    from wordwh.study.words import WordRequest

    files, own_words = {}, None
    if isinstance(players, int) or re.fullmatch(r"-?[0-9]{1,18}", str(players)):
        names = numbered_players(int(str(players)))
    else:
        with open_source(players) as source:
            names, notes = read_players(source)
        files[source.origin] = source.sha256
        job.note(*notes)
    if words is not None:
        with open_source(words) as source:
            with job.reading() as warehouse:
                rule = list_spelling(warehouse, _list_of_run(warehouse, run_name))
            options = ReadOptions(
                language=rule.language, fold_accents=rule.fold_accents, keep=rule.keep
            )
            entries = read_words(source, options)
        files[source.origin], own_words = source.sha256, entries.words
        left_out = [f'Left out "{it.text}": {it.reason}.' for it in entries.skipped[:20]]
        job.note(*entries.notes, *left_out)
    with job.writing() as warehouse:
        list_name = _list_of_run(warehouse, run_name)
        included = [as_listed(warehouse, list_name, word)[0] for word in include]
        if own_words is not None:
            held = words_with_letters_of(warehouse, list_name, own_words)
            listed = (it if it in same or not same else same[0] for it, same in held.items())
            own_words = sorted(set(listed))
        wanted = WordRequest(
            chosen_run(warehouse, run_name), pairs, min_length, own_words, included
        )
        request = Request(name, wanted, names, seed, rounds, group_size, seconds, delay_days, files)
        has_changed, notes = design_study(warehouse, request, replace=replace)
        job.note(*notes, *_design_summary(warehouse, name, has_changed))
        return _rows(warehouse, "study_balance_v1", name, "covariate")


def _list_of_run(warehouse: Warehouse, run_name: str | None) -> str:
    query = "select list_name from _store.runs where run_name = $name"
    return str(warehouse.value(query, name=chosen_run(warehouse, run_name)))


def _design_summary(warehouse: Warehouse, name: str, has_changed: bool) -> list[str]:
    where = "where study_name = $name"
    study = warehouse.row(f"from studies_v1 {where}", name=name)
    lines = [
        f'Designed "{name}": {counted(study.pair_count, "pair")} of words (study_lists_v1) and '
        f"{study.player_count} players (study_players_v1). Next: {command('study power', name)}, "
        f"then {command('study kit', name, 'kit')}."
        if has_changed
        else f'Study "{name}" has this design already; nothing changed.'
    ]
    if uneven := warehouse.column(
        f"select covariate from study_balance_v1 {where} and not is_balanced order by 1", name=name
    ):
        lines.append(
            f"Warning: the lists differ by 0.1 standard deviations or more in {', '.join(uneven)}. "
            "More pairs, or three to five words to choose from for each pair, balance better."
        )
    return lines


def kit(
    job: Job,
    name: Name,
    folder: Annotated[File, Option("Where to write the kit.", "DIR")],
    *,
    player: Annotated[Sequence[str], Option("Only this player. Repeatable.", "NAME")] = (),
) -> Receipt:
    """Write a page for each player, and packs and a blank sheet for rounds on paper.

    Example: wordwh study kit club kit
    """
    from wordwh.study.kit import PAPER_FOLDER, write_kit

    with job.reading() as warehouse:
        page_count = write_kit(warehouse, name, Path(folder), player)
    return typed_rows(
        {"path": str},
        [(str(Path(folder)),)],
        f"Wrote {counted(page_count, 'page')} to {folder}. Give each player only their own.",
        f"{Path(folder, PAPER_FOLDER)} has the seating plan, packs to print and a blank sheet.",
    )


def fit(job: Job, name: Name, *, seed: Seed = DEFAULT_SEED) -> Rows:
    """Estimate the effect of teaching, and each word's findability. Needs the study extra.

    Example: wordwh study fit club
    """
    from wordwh.study.fit import fit_study
    from wordwh.study.stored import chosen_study

    job.note(*fit_study(job, name, seed))
    with job.reading() as warehouse:
        if chosen_study(warehouse, name).is_synthetic:
            job.note(SYNTHETIC)
        return _rows(warehouse, "study_effect_v1", name, "outcome desc")


def simulate(
    job: Job,
    design: Name,
    *,
    name: Annotated[
        str | None, Option("The copy's name; by default NAME-synthetic.", "NAME")
    ] = None,
    effect: Effect = 0.15,
    delayed_effect: Annotated[
        float | None, Option("The same after the delay; by default half.", "D")
    ] = None,
    baseline: Baseline = 0.15,
    seed: Seed = DEFAULT_SEED,
    replace: Replace = False,
) -> Receipt:
    """Rehearse a study: copy its design, and let synthetic players play the copy.

    Example: wordwh study simulate club --effect 0.15
    """
    from wordwh.study.engine.synthetic import Assumptions
    from wordwh.study.rehearsal import simulate_study
    from wordwh.study.stored import chosen_study

    delayed_effect = effect / 2 if delayed_effect is None else delayed_effect
    assumed = Assumptions(baseline, effect, delayed_effect)
    name = f"{design}-synthetic" if name is None else name
    with job.writing() as warehouse:
        study = chosen_study(warehouse, design)
        job.note(
            f'Synthetic players have played "{name}". Next: {command("study fit", name)}.'
            if simulate_study(warehouse, study, name, assumed, seed, replace)
            else f'Study "{name}" holds this rehearsal already; nothing changed.'
        )
        return _rows(warehouse, "studies_v1", name, "study_name")


def power(
    job: Job,
    name: Name,
    *,
    effect: Effect = 0.15,
    baseline: Baseline = 0.15,
    power: Annotated[float, Option("The power wanted.", "P", 0.5, 0.99)] = 0.8,
    outcome: Annotated[
        Literal["immediate", "delayed"], Option("The sitting that shows the effect.")
    ] = "immediate",
    studies: Annotated[int, Option("Simulated studies of each size.", "N", 100, 20_000)] = 1000,
    seed: Seed = DEFAULT_SEED,
) -> Rows:
    """Say how many players this design needs to detect an effect, by simulating them.

    Example: wordwh study power club --effect 0.1
    """
    from wordwh.study.engine.power import power_curve
    from wordwh.study.engine.synthetic import Assumptions
    from wordwh.study.engine.trials import SITTINGS
    from wordwh.study.stored import chosen_study, study_trials

    assumed = Assumptions(baseline, effect, effect)
    with job.reading() as warehouse:
        rows = study_trials(warehouse, chosen_study(warehouse, name).study_name, observed=False)
    trials = rows.trials[rows.trials.sitting == SITTINGS.index(outcome)]
    curve = list(power_curve(trials, rows.is_list_b, assumed, power, studies, seed))
    goal = f"{power:.0%} power for an effect of {effect:g} on a baseline of {baseline:g}"
    shares = {"power": float, "ci_low": float, "ci_high": float}
    return typed_rows(
        {"player_count": int, **shares, "is_synthetic": bool},
        [(*it, True) for it in curve],
        f"About {curve[-1].player_count} players give {goal}. The design has {len(rows.players)}."
        if curve[-1].power >= power
        else f"Even {curve[-1].player_count} players do not give {goal}. Words differ as players "
        f"do, so a small effect needs more {flag('--pairs')} too.",
        SYNTHETIC,
    )


def _rows(warehouse: Warehouse, view: str, name: str, order: str) -> Rows:
    query = f"from {view} where study_name = $name order by {order}"
    return rows_of(warehouse.relation(query, name=name))
