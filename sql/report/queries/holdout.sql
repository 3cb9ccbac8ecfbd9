-- How do the run's top ten words rank on the boards of another run?
with top_words as (
    select
        word,
        chosen_rank,
        chosen_probability,
        checked_rank,
        checked_probability,
        count(*) over () as overall_word_count
    from holdout_v1($run, $other, top := 10)
)

select
    *,
    count(*) filter (where checked_rank <= overall_word_count) over () as overall_kept_count
from top_words
order by chosen_rank, word;
