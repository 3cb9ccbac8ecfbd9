-- What the forecast knows of each word, apart from its use. One row per word and feature.
create or replace view _store.forecast_features as

with scored as (
    select
        *,
        -- wordfreq lists nothing below 1, so an unlisted word is at most that common.
        coalesce(zipf, 1) - 3 as zipf_above_3,
        not is_original as is_other
    from _store.daily_words
),

features as (
    select
        word,
        is_original::double as original,
        zipf_above_3 as zipf,
        is_offensive::double as offensive,
        (len(list_distinct(string_split(word, ''))) < length(word))::double as repeated_letter,
        takes_ending::double as takes_ending,
        is_other::double * least(zipf_above_3, 1) as other_zipf,
        (is_other and is_in_scowl)::double as other_in_scowl,
        (is_other and is_plural)::double as other_plural,
        (is_other and is_past)::double as other_past
    from scored
)

select *
from features
unpivot (
    value for feature in (
        original, zipf, offensive, repeated_letter, takes_ending,
        other_zipf, other_in_scowl, other_plural, other_past
    )
);
