"""`wordwh study`: the memorisation experiment, from its design to its result."""

import re
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from wordwh.boggle.defaults import DEFAULT_SEED
from wordwh.cli.options import Database, Output, Replace, RowFormat, RunName, Seed
from wordwh.cli.output import chosen_format, note, write_rows
from wordwh.errors import unknown_name
from wordwh.files import DEFAULT_WAREHOUSE
from wordwh.text import counted, typed_word

if TYPE_CHECKING:
    from wordwh.warehouse.connection import Warehouse

app = typer.Typer()

Name = Annotated[str, typer.Argument(metavar="NAME", help="The study.")]
Baseline = Annotated[
    float, typer.Option(metavar="P", help="The chance of finding a word that was not taught.")
]
Effect = Annotated[
    float, typer.Option(metavar="D", help="What teaching adds to that chance: 0.15 is 15 points.")
]
SYNTHETIC = "SYNTHETIC: these players were simulated, and this says nothing about people."


@app.command()
def design(
    name: Name,
    players: Annotated[
        str, typer.Option(metavar="N|FILE", help="How many play, or a file of their names.")
    ],
    run: RunName = None,
    pairs: Annotated[
        int | None,
        typer.Option(min=1, max=50, metavar="K", help="Pairs of words: 20, or all of --words."),
    ] = None,
    seed: Seed = DEFAULT_SEED,
    words: Annotated[
        str | None, typer.Option(metavar="FILE", help="Pair these words, rather than pick some.")
    ] = None,
    include: Annotated[
        list[str] | None, typer.Option(metavar="WORD", help="A word that must be in. Repeatable.")
    ] = None,
    min_length: Annotated[
        int, typer.Option(min=1, max=100, metavar="N", help="The shortest word to pick.")
    ] = 4,
    rounds: Annotated[int, typer.Option(min=1, max=30, metavar="N", help="Rounds a sitting.")] = 6,
    group_size: Annotated[
        int, typer.Option(min=2, max=8, metavar="N", help="Players who share a board.")
    ] = 4,
    seconds: Annotated[
        int, typer.Option(min=1, max=3600, metavar="N", help="The length of a round.")
    ] = 180,
    delay_days: Annotated[
        int, typer.Option(min=0, max=365, metavar="N", help="Days until the second sitting.")
    ] = 7,
    replace: Replace = False,
    format: RowFormat = None,
    output: Output = None,
    db: Database = DEFAULT_WAREHOUSE,
) -> None:
    """Match two word lists, randomise players to them, choose boards, and print the balance.

    Example: wordwh study design club --players 24 --pairs 20 --seed 1
    """
    from wordwh.lists.names import chosen_run
    from wordwh.sources.source import open_source
    from wordwh.sources.words import read_words
    from wordwh.study.design import Request, design_study
    from wordwh.study.players import numbered_players, read_players
    from wordwh.study.words import WordRequest
    from wordwh.warehouse.opening import writing

    chosen_format(format, output)
    files, own_words = {}, None
    if re.fullmatch(r"-?[0-9]{1,18}", players):
        names = numbered_players(int(players))
    else:
        with open_source(players) as source:
            names, notes = read_players(source)
        files[source.origin] = source.sha256
        note(*notes)
    if words is not None:
        with open_source(words) as source:
            entries = read_words(source)
        files[source.origin], own_words = source.sha256, entries.words
        note(
            *entries.notes, *(f'Left out "{it.text}": {it.reason}.' for it in entries.skipped[:20])
        )
    included = [typed_word(word) for word in include or []]
    with writing(db) as warehouse:
        wanted = WordRequest(chosen_run(warehouse, run), pairs, min_length, own_words, included)
        request = Request(name, wanted, names, seed, rounds, group_size, seconds, delay_days, files)
        has_changed, notes = design_study(warehouse, request, replace=replace)
        note(*notes, *_design_summary(warehouse, name, has_changed))
        _write_view(warehouse, "study_balance_v1", name, "covariate", format, output)


def _design_summary(warehouse: "Warehouse", name: str, has_changed: bool) -> list[str]:
    where = "where study_name = $name"
    study = warehouse.rows(f"from studies_v1 {where}", name=name)[0]
    lines = [
        f'Designed "{name}": {counted(study.pair_count, "pair")} of words (study_lists_v1) and '
        f"{study.player_count} players (study_players_v1). Next: `wordwh study power`, then `kit`."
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


@app.command()
def kit(
    name: Name,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write the kit.")],
    player: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only this player. Repeatable.")
    ] = None,
    db: Database = DEFAULT_WAREHOUSE,
) -> None:
    """Write a page for each player, and packs and a blank sheet for rounds on paper.

    Example: wordwh study kit club kit
    """
    from wordwh.study.kit import PAPER_FOLDER, write_kit
    from wordwh.study.players import player_key
    from wordwh.study.stored import chosen_study, refuse_if_synthetic
    from wordwh.warehouse.opening import reading

    with reading(db) as warehouse:
        refuse_if_synthetic(chosen_study(warehouse, name), "and has nobody to play it")
        query = "select player from study_players_v1 where study_name = $name"
        known = {player_key(each): each for each in warehouse.column(query, name=name)}
        for typed in player or []:
            if player_key(typed) not in known:
                raise unknown_name("player", typed, known.values(), "study_players_v1 lists them.")
        chosen = {known[player_key(typed)] for typed in player or known}
        note(*write_kit(warehouse, name, folder, chosen))
    note(
        f"Wrote {counted(len(chosen), 'page')} to {folder}. Give each player only their own.",
        f"{folder / PAPER_FOLDER} has the seating plan, packs to print and a blank sheet.",
    )


@app.command()
def fit(
    name: Name,
    seed: Seed = DEFAULT_SEED,
    format: RowFormat = None,
    output: Output = None,
    db: Database = DEFAULT_WAREHOUSE,
) -> None:
    """Estimate the effect of teaching, and each word's findability. Needs the study extra.

    Example: wordwh study fit club
    """
    from wordwh.study.fit import fit_study
    from wordwh.study.stored import chosen_study
    from wordwh.warehouse.opening import writing

    chosen_format(format, output)
    with writing(db) as warehouse:
        study = chosen_study(warehouse, name)
        note(*fit_study(warehouse, study, seed), *([SYNTHETIC] if study.is_synthetic else []))
        _write_view(warehouse, "study_effect_v1", name, "outcome desc", format, output)


@app.command()
def simulate(
    name: Name,
    copy: Annotated[
        str | None,
        typer.Option("--name", metavar="NAME", help="The copy's name; by default NAME-synthetic."),
    ] = None,
    effect: Effect = 0.15,
    delayed_effect: Annotated[
        float | None, typer.Option(metavar="D", help="The same after the delay; by default half.")
    ] = None,
    baseline: Baseline = 0.15,
    seed: Seed = DEFAULT_SEED,
    replace: Replace = False,
    db: Database = DEFAULT_WAREHOUSE,
) -> None:
    """Rehearse a study: copy its design, and let synthetic players play the copy.

    Example: wordwh study simulate club --effect 0.15
    """
    from wordwh.study.engine.synthetic import Assumptions
    from wordwh.study.rehearsal import simulate_study
    from wordwh.study.stored import chosen_study
    from wordwh.warehouse.opening import writing

    assumed = Assumptions(
        baseline, effect, effect / 2 if delayed_effect is None else delayed_effect
    )
    copy = f"{name}-synthetic" if copy is None else copy
    with writing(db) as warehouse:
        study = chosen_study(warehouse, name)
        if simulate_study(warehouse, study, copy, assumed, seed, replace=replace):
            note(f'Synthetic players have played "{copy}". Next: `wordwh study fit` on that name.')
        else:
            note(f'Study "{copy}" holds this rehearsal already; nothing changed.')


@app.command()
def power(
    name: Name,
    effect: Effect = 0.15,
    baseline: Baseline = 0.15,
    target: Annotated[
        float, typer.Option("--power", min=0.5, max=0.99, metavar="P", help="The power wanted.")
    ] = 0.8,
    outcome: Annotated[
        Literal["immediate", "delayed"], typer.Option(help="The sitting that shows the effect.")
    ] = "immediate",
    studies: Annotated[
        int, typer.Option(min=100, max=20_000, metavar="N", help="Simulated studies of each size.")
    ] = 1000,
    seed: Seed = DEFAULT_SEED,
    format: RowFormat = None,
    output: Output = None,
    db: Database = DEFAULT_WAREHOUSE,
) -> None:
    """Say how many players this design needs to detect an effect, by simulating them.

    Example: wordwh study power club --effect 0.1
    """
    from wordwh.study.engine.power import power_curve
    from wordwh.study.engine.synthetic import Assumptions
    from wordwh.study.engine.trials import SITTINGS
    from wordwh.study.stored import chosen_study, planned_trials
    from wordwh.warehouse.opening import reading

    assumed = Assumptions(baseline, effect, effect)
    with reading(db) as warehouse:
        rows = planned_trials(warehouse, chosen_study(warehouse, name).study_name)
        trials = rows.trials[rows.trials.sitting == SITTINGS.index(outcome)]
        curve = list(power_curve(trials, rows.is_list_b, assumed, target, studies, seed))
        columns = {key: [asdict(it)[key] for it in curve] for key in asdict(curve[0])}
        write_rows(
            warehouse.relation_of(columns | {"is_synthetic": [True] * len(curve)}), format, output
        )
    goal = f"{target:.0%} power for an effect of {effect:g} on a baseline of {baseline:g}"
    note(
        f"About {curve[-1].player_count} players give {goal}. The design has {len(rows.players)}."
        if curve[-1].power >= target
        else f"Even {curve[-1].player_count} players do not give {goal}. Words differ as players "
        "do, so a small effect needs more --pairs too.",
        SYNTHETIC,
    )


def _write_view(
    warehouse: "Warehouse", view: str, name: str, order: str, format: RowFormat, output: Output
) -> None:
    query = f"select * from {view} where study_name = $name order by {order}"
    write_rows(warehouse.relation(query, name=name), format, output)
