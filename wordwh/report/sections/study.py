"""The memorisation studies: their designs, and what their fits found."""

from typing import Any

from wordwh.report.figures.study import intervals
from wordwh.report.findings import Export, Finding, Picture, Scope, Section, ask, bold
from wordwh.text import counted, listed
from wordwh.warehouse.connection import Warehouse

TITLE = "The memorisation study"
SYNTHETIC = "Synthetic players: this says nothing about people."
WHEN = {"immediate": "straight after teaching", "delayed": "after the delay"}
SHOWN_WORDS = 12
_DESIGN_VIEWS = ("studies_v1", "study_lists_v1", "study_balance_v1")
# A report is made to be shared, so it holds no view that names players.
_FIT_VIEWS = ("study_effect_v1", "findability_v1", "study_word_value_v1", "study_cancellation_v1")
# These name a study's words. A synthetic copy has the same words as its real study.
_WORD_VIEWS = ("study_lists_v1", "findability_v1", "study_word_value_v1")


def section(warehouse: Warehouse, scope: Scope) -> Section:
    """Covers every study, not only those designed from the run that is reported on."""
    studies = warehouse.rows("select * from studies_v1 order by is_synthetic, study_name")
    # The words to test are the very ones that a design picks.
    is_hidden = scope.hides_study_lists and bool(studies)
    findings, missing = [] if is_hidden else _prevalence(warehouse, scope), []
    exports = [Export("opportunity_prevalence_v1", run_name=scope.run_name)] if findings else []
    if not studies:
        missing.append("No study has been designed: `wordwh study design`.")
    if not warehouse.value("select count(*) from word_prevalence_v1"):
        missing.append("No prevalence norms are loaded: `wordwh ingest prevalence`.")
    for number, study in enumerate(studies, 1):
        if not study.is_synthetic:
            findings.append(_design(warehouse, study))
        if study.is_fitted:
            findings.append(_effect(warehouse, study, number))
            findings += [] if is_hidden else _value(warehouse, study, number)
            findings += _cancellation(warehouse, study)
        elif study.played_round_count:
            missing.append(f"{_name(study)} has no fit of its present rounds: `wordwh study fit`.")
        else:
            missing.append(f"{_name(study)} has not been played: `wordwh ingest observations`.")
    views = _DESIGN_VIEWS * bool(studies) + _FIT_VIEWS * any(study.is_fitted for study in studies)
    exports += [Export(view) for view in views if not (is_hidden and view in _WORD_VIEWS)]
    if is_hidden:
        missing.append("The study's words were left out, to keep them from its players.")
    return Section(TITLE, findings, exports, missing)


def list_warnings(warehouse: Warehouse) -> list[str]:
    """For each real study with rounds still to come, whose players must not see the lists."""
    return [
        f'Warning: this report gives both word lists of study "{it.study_name}", which '
        f"has {it.played_round_count:,} of its {counted(it.round_count, 'round')}. If players may "
        "see it before the study ends, write it again with --hide-study-lists."
        for it in warehouse.rows("from studies_v1 where not is_synthetic order by study_name")
        if it.played_round_count < it.round_count
    ]


def _name(study: Any) -> str:
    return f'{"Synthetic study" if study.is_synthetic else "Study"} "{study.study_name}"'


def _with_warning(study: Any, text: str) -> str:
    return f"{SYNTHETIC} {text}" if study.is_synthetic else text


def _prevalence(warehouse: Warehouse, scope: Scope) -> list[Finding]:
    if scope.run_name is None:
        return []
    top = ask(warehouse, "words_to_test", run=scope.run_name)
    if not top.rows:
        return []
    leaders = listed([bold(row.word) for row in top.rows[:3]])
    lacking = top.rows[0].overall_lacking_count
    text = (
        "Among words of four or more letters that fewer than half of people know, or that neither "
        f"the norms nor wordfreq list, {leaders} offer the "
        f"most points. The norms lack {lacking} of the first {len(top.rows)}: they list lemmas, so "
        "they cannot say how many people know those. Whether learning any of them pays is "
        "what a study tests."
    )
    return [Finding("Words to test", text, [top], table=top)]


def _design(warehouse: Warehouse, study: Any) -> Finding:
    balance = ask(warehouse, "study_balance", study=study.study_name)
    uneven = [row.covariate for row in balance.rows if not row.is_balanced]
    verdict = f"0.1 or more in {listed(uneven)}" if uneven else "under 0.1 in everything matched"
    text = (
        f"Each of {study.player_count} players is taught one word from each of "
        f"{counted(study.pair_count, 'matched pair')}. The standardised difference between the two "
        f"lists is {verdict}. Of {counted(study.round_count, 'planned round')}, "
        f"{study.played_round_count:,} are loaded."
    )
    return Finding(f"{_name(study)}: the design", text, [balance], table=balance)


def _effect(warehouse: Warehouse, study: Any, number: int) -> Finding:
    effects = ask(warehouse, "study_effect", study=study.study_name)
    sentences = [
        f"{WHEN[row.outcome].capitalize()}, a taught word on the board was found with probability "
        f"{row.taught_probability:.1%} and a control word with {row.untaught_probability:.1%}: a "
        f"difference of {100 * row.estimate:+.1f} percentage points (95% interval "
        f"{100 * row.ci_low:+.1f} to {100 * row.ci_high:+.1f}"
        f"{', which includes no effect' if row.ci_low <= 0 <= row.ci_high else ''}; "
        f"{counted(row.player_count, 'player')}, {counted(row.trial_count, 'trial')})."
        for row in effects.rows
    ]
    sentences += [
        f"The {outcome} sitting has too little data for an estimate."
        for outcome in WHEN.keys() - {row.outcome for row in effects.rows}
    ]
    figure = intervals(
        [
            (WHEN[it.outcome], 100 * it.estimate, 100 * it.ci_low, 100 * it.ci_high)
            for it in effects.rows
        ],
        "Change in the chance of a find (percentage points)",
        SYNTHETIC if study.is_synthetic else None,
    )
    caption = _with_warning(study, "The effect of teaching, with 95% credible intervals.")
    return Finding(
        f"{_name(study)}: the effect of teaching",
        _with_warning(study, " ".join(sentences)),
        [effects],
        Picture(_picture_name(study, number, "effect"), figure, caption),
    )


def _value(warehouse: Warehouse, study: Any, number: int) -> list[Finding]:
    words = ask(warehouse, "study_word_values", study=study.study_name)
    if not words.rows:
        return []
    best, shown = words.rows[0], words.rows[:SHOWN_WORDS]
    text = (
        f"Against one untaught opponent, {WHEN[best.sitting]}, learning {bold(best.word)} seems "
        f"to add most: {100 * best.points_added:.2f} uncancelled points per 100 boards (95% "
        f"interval {100 * best.ci_low:.2f} to {100 * best.ci_high:.2f}). That interval overlaps "
        f"those of {best.overall_rival_count} of the {counted(len(words.rows) - 1, 'other word')}."
    )
    figure = intervals(
        [(it.word, 100 * it.points_added, 100 * it.ci_low, 100 * it.ci_high) for it in shown],
        "Uncancelled points added per 100 boards, against one opponent",
        SYNTHETIC if study.is_synthetic else None,
    )
    caption = _with_warning(
        study, f"The words that add most {WHEN[best.sitting]}, with 95% intervals."
    )
    picture = Picture(_picture_name(study, number, "words"), figure, caption)
    title = f"{_name(study)}: what learning a word is worth"
    return [Finding(title, _with_warning(study, text), [words], picture)]


def _cancellation(warehouse: Warehouse, study: Any) -> list[Finding]:
    shares = ask(warehouse, "study_cancellation", study=study.study_name)
    sentences = [
        f"{WHEN[row.sitting].capitalize()}, {row.observed_share:.0%} of "
        f"{counted(row.found_count, 'find')} of a taught word were cancelled, where independent "
        f"opponents would cancel {row.predicted_share:.0%} ("
        + (
            "too few boards to compare the two)."
            if row.excess_std_error is None
            else f"the gap's standard error is {100 * row.excess_std_error:.1f} percentage points)."
        )
        for row in shares.rows
        if row.is_taught
    ]
    title, text = f"{_name(study)}: cancellation", _with_warning(study, " ".join(sentences))
    return [Finding(title, text, [shares], table=shares)] if sentences else []


def _picture_name(study: Any, number: int, subject: str) -> str:
    return f"study_{number}_{'synthetic_' * study.is_synthetic}{subject}"
