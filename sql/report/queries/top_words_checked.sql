-- How often are the run's top 15 words on the boards of another run?
with top_words as (
    select
        word,
        chosen_rank,
        chosen_probability,
        checked_rank,
        hit_count,
        board_count,
        checked_probability as probability,
        wilson_low,
        wilson_high,
        count(*) over () as overall_word_count
    from holdout_v1($run, $other, min_length := $min_length, top := 15)
)

select
    *,
    count(*) filter (where checked_rank <= overall_word_count) over ()
        as overall_kept_count
from top_words
order by chosen_rank, word;
