"""What is stored of the study."""

from wordwh.mentions import command
from wordwh.warehouse.kinds import Content, Kind

NORMS = Kind(
    "norms",
    "select 'prevalence' from _store.prevalence_words limit 1",
    (
        Content(
            "prevalence_words",
            command("ingest prevalence"),
            ("word_prevalence_v1", "opportunity_prevalence_v1"),
            "study/status_of_norms",
        ),
    ),
    gives_way=True,
)
STUDY = Kind(
    "study",
    "select study_name from _store.studies",
    (
        Content(
            "studies",
            command("study design"),
            (
                "studies_v1",
                "study_lists_v1",
                "study_players_v1",
                "study_rounds_v1",
                "study_balance_v1",
            ),
            "study/status_of_studies",
        ),
        Content(
            "study_played",
            command("ingest observations"),
            (
                "study_entries_v1",
                "study_scores_v1",
                "study_trials_v1",
                "study_compliance_v1",
                "study_compliance_v2",
                "study_cancellation_v1",
            ),
        ),
        Content(
            "study_fits",
            command("study fit"),
            ("study_effect_v1", "findability_v1", "study_word_value_v1"),
        ),
    ),
)
