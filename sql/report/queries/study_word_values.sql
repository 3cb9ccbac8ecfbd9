-- How many points does learning each word add against one opponent, in the latest fitted sitting?
with latest as (
    select
        sitting,
        word,
        points_added,
        ci_low,
        ci_high,
        is_synthetic,
        value_rank
    from study_word_value_v1
    where study_name = $study and opponent_count = 1
    qualify sitting = min(sitting) over ()  -- 'delayed' sorts before 'immediate'.
),

best as (
    select
        word as best_word,
        ci_low as best_low
    from latest
    order by value_rank, word
    limit 1
)

select
    latest.*,
    count(*) filter (where word != best_word and ci_high >= best_low) over () as overall_rival_count
from latest
cross join best
order by value_rank, word;
