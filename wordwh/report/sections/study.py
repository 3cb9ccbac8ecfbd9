"""The memorisation studies: their designs, and what their fits found."""

from typing import Any

from wordwh.mentions import command, flag
from wordwh.output.chances import percent
from wordwh.output.charts.plan import Plan
from wordwh.report.findings import (
    Ask,
    Cells,
    Export,
    Finding,
    Ranged,
    Section,
    Table,
    bold,
    charted,
    ranged_chance,
    ranged_points,
    times_100,
)
from wordwh.report.material import Material
from wordwh.text import counted, listed
from wordwh.warehouse.connection import Warehouse

TITLE = "Does learning a word help?"
SYNTHETIC = "Synthetic players: this says nothing about people."
WHEN = {"immediate": "straight after teaching", "delayed": "after the delay"}
SHOWN_WORDS = 12
_DESIGN_VIEWS = ("studies_v1", "study_lists_v1", "study_balance_v1")
# A report is made to be shared, so it holds no view that names players.
_FIT_VIEWS = ("study_effect_v1", "findability_v1", "study_word_value_v1", "study_cancellation_v1")
# These name a study's words. A synthetic copy has the same words as its real study.
_WORD_VIEWS = ("study_lists_v1", "findability_v1", "study_word_value_v1")
_MODEL = (
    "Each player is taught one word of each matched pair, and the other is its control. A model "
    "allows for players and words differing, and its ranges are 95% credible intervals."
)


def section(material: Material) -> Section:
    warehouse, scope = material.warehouse, material.scope
    studies = warehouse.rows("select * from studies_v1 order by is_synthetic, study_name")
    # A design picks its words as `_words_to_test` does, so that finding would give them away.
    is_hidden = scope.hides_study_lists and bool(studies)
    to_test = None if is_hidden else _words_to_test(material)
    parts: list[Finding | str | None] = [to_test]
    if not studies:
        parts.append(f"No study of learning words is set up: {command('study design')}.")
    if not warehouse.value("select count(*) from word_prevalence_v1"):
        load = command("ingest prevalence")
        parts.append(f"No survey of which words people know is loaded: {load}.")
    for number, study in enumerate(studies, 1):
        findings = _StudyFindings(material.asking(study=study.study_name), study, number)
        parts.append(None if study.is_synthetic else findings.design())
        if study.is_fitted:
            parts += [
                findings.effect(),
                None if is_hidden else findings.word_values(),
                findings.cancellation(),
            ]
        elif study.played_round_count:
            fit = command("study fit", study.study_name)
            parts.append(f"{findings.name} has no fit of its present rounds: {fit}.")
        else:
            parts.append(f"{findings.name} has not been played: {command('ingest observations')}.")
    if is_hidden:
        parts.append("The study's words were left out, to keep them from its players.")
    views = list(_DESIGN_VIEWS) if studies else []
    if any(study.is_fitted for study in studies):
        views += _FIT_VIEWS
    exports = [Export("opportunity_prevalence_v1", run_name=scope.run_name)] if to_test else []
    exports += [Export(view) for view in views if not (is_hidden and view in _WORD_VIEWS)]
    return Section(TITLE, parts, exports)


def list_warnings(warehouse: Warehouse) -> list[str]:
    """For each real study with rounds still to come, whose players must not see the lists."""
    return [
        f'Warning: this report gives both word lists of study "{it.study_name}", which '
        f"has {it.played_round_count:,} of its {counted(it.round_count, 'round')}. If players may "
        f"see it before the study ends, write it again with {flag('--hide-study-lists')}."
        for it in warehouse.rows("from studies_v1 where not is_synthetic order by study_name")
        if it.played_round_count < it.round_count
    ]


def _words_to_test(material: Material) -> Finding | None:
    run = material.scope.run_name
    top = material.asking(run=run)("words_to_test")
    if run is None or not top.rows:
        return None
    leaders = listed([bold(row.word) for row in top.rows[:3]])
    text = (
        "Among words of four or more letters that fewer than half of people know, or that are too "
        f"rare to have been measured, {leaders} offered the most points on these boards. Nobody "
        f"was asked about {top.rows[0].overall_lacking_count} of the first {len(top.rows)}, since "
        "the survey leaves out plurals and the like. Whether learning them pays is what a study "
        "tests."
    )
    cells: Cells = {
        "Word": lambda it: bold(it.word),
        "Points in 100 boards": ranged_points,
        "Known by": _known_by,
    }
    return Finding(
        "words_to_test",
        "Which words would a study test?",
        [text],
        [top],
        f"{material.run_source(run)}, and the word prevalence norms",
        ["opportunity_prevalence_v1"],
        "The points are from the boards that ranked the words, so luck may have raised them a "
        "little. Each range is a Wilson interval, of those boards or of the people who were asked.",
        Table(top, cells),
    )


def _known_by(row: Any) -> str | Ranged:
    if row.share_known is None:
        return "not asked"
    if row.observation_count is None:
        return percent(row.share_known)
    return ranged_chance(row.share_known, row.share_known_low, row.share_known_high)


class _StudyFindings:
    """One study's findings. A synthetic study is marked in each name, text and figure."""

    def __init__(self, query: Ask, study: Any, number: int) -> None:
        self.query, self.study = query, study
        self.name, self.stem = f'Study "{study.study_name}"', f"study_{number}_"
        self.warning, players = "", counted(study.player_count, "player")
        if study.is_synthetic:
            self.name = f'Synthetic study "{study.study_name}"'
            self.stem += "synthetic_"
            self.warning, players = f"{SYNTHETIC} ", counted(study.player_count, "synthetic player")
        self.source = (
            f'{study.played_round_count:,} rounds by {players} in the study "{study.study_name}", '
            f"designed from seed {study.seed}"
        )

    def design(self) -> Finding:
        study, balance = self.study, self.query("study_balance")
        uneven = [row.covariate.replace("_", " ") for row in balance.rows if not row.is_balanced]
        verdict = f"differ in {listed(uneven)}" if uneven else "are alike in everything matched"
        text = (
            f"Each of {study.player_count} players is taught one word from each of "
            f"{counted(study.pair_count, 'matched pair')}. The two lists {verdict}, where alike "
            f"means within a tenth of a standard deviation. Of "
            f"{counted(study.round_count, 'planned round')}, {study.played_round_count:,} are "
            "loaded."
        )
        cells = {
            "Matched on": lambda it: it.covariate.replace("_", " "),
            "Difference, in standard deviations": lambda it: (
                "unknown"
                if it.standardised_difference is None
                else f"{it.standardised_difference:.3f}"
            ),
        }
        title, shown = f"{self.name}: the design", Table(balance, cells)
        return Finding(
            self.stem + "design", title, [text], [balance], self.source, _DESIGN_VIEWS, table=shown
        )

    def effect(self) -> Finding:
        effects = self.query("study_effect")
        sentences = [
            f"{WHEN[row.outcome].capitalize()}, a taught word on the board was found "
            f"{row.taught_probability:.1%} of the time and an untaught one "
            f"{row.untaught_probability:.1%}: a difference of {100 * row.estimate:+.1f} percentage "
            f"points (95% range {100 * row.ci_low:+.1f} to {100 * row.ci_high:+.1f}"
            f"{', which includes no effect' if row.ci_low <= 0 <= row.ci_high else ''}; "
            f"{counted(row.player_count, 'player')}, {counted(row.trial_count, 'chance')} to find "
            "one)."
            for row in effects.rows
        ]
        sentences += [
            f"The {outcome} sitting has too little data for an estimate."
            for outcome in WHEN.keys() - {row.outcome for row in effects.rows}
        ]
        drawn = times_100(effects.rows, "estimate", "ci_low", "ci_high")
        labels = {"outcome": "", "estimate": "Change in the chance of a find (percentage points)"}
        plan = Plan(
            "estimate", "outcome", None, "ci_low", "ci_high", "bar", False, self.warning, labels
        )
        return Finding(
            self.stem + "effect",
            f"{self.name}: the effect of teaching",
            [self.warning + " ".join(sentences)],
            [effects],
            self.source,
            ["study_effect_v1"],
            _MODEL,
            picture=charted(drawn, plan, f"{self.warning}The effect of teaching, with 95% ranges."),
        )

    def word_values(self) -> Finding | None:
        words = self.query("study_word_values")
        if not words.rows:
            return None
        drawn = times_100(words.rows[:SHOWN_WORDS], "points_added", "ci_low", "ci_high")
        best = drawn[0]
        text = (
            f"{self.warning}A word scores only if no opponent finds it too. Against one untaught "
            f"opponent, {WHEN[best.sitting]}, learning {bold(best.word)} seems to add most: "
            f"{best.points_added:.2f} points in 100 boards (95% range {best.ci_low:.2f} to "
            f"{best.ci_high:.2f}). That range overlaps those of {best.overall_rival_count} of the "
            f"{counted(len(words.rows) - 1, 'other word')}, and no second study has checked it."
        )
        labels = {"word": "", "points_added": "Points added in 100 boards, against one opponent"}
        plan = Plan(
            "points_added", "word", None, "ci_low", "ci_high", "bar", False, self.warning, labels
        )
        caption = f"{self.warning}The words that add most {WHEN[best.sitting]}, with 95% ranges."
        return Finding(
            self.stem + "words",
            f"{self.name}: what learning a word is worth",
            [text],
            [words],
            self.source,
            ["study_word_value_v1", "findability_v1"],
            _MODEL,
            picture=charted(drawn, plan, caption),
        )

    def cancellation(self) -> Finding | None:
        shares = self.query("study_cancellation")
        sentences = [
            f"{WHEN[row.sitting].capitalize()}, an opponent also had {row.observed_share:.0%} of "
            f"{counted(row.found_count, 'find')} of a taught word, where opponents who find words "
            f"independently would have {row.predicted_share:.0%} ("
            + (
                "too few boards to compare the two)."
                if row.excess_std_error is None
                else f"the gap's standard error is {100 * row.excess_std_error:.1f} percentage "
                "points)."
            )
            for row in shares.rows
            if row.is_taught
        ]
        if not sentences:
            return None
        title, text = f"{self.name}: do opponents find the same words?", " ".join(sentences)
        views = ["study_cancellation_v1"]
        return Finding(
            self.stem + "cancellation", title, [self.warning + text], [shares], self.source, views
        )
