-- Which ten families of unfamiliar words offer most, and how many are surely in the top ten?
with leaders as (
    select *
    from words_to_learn_v1($list_name, run := $run_name, edition_name := $edition)
    where opportunity > 0
    order by opportunity desc, word asc
    limit 10
),

best as (
    select
        *,
        count(*) over () as overall_word_count
    from leaders
)

select
    *,
    count(*) filter (where worst_rank <= overall_word_count) over () as overall_sure_count
from best
order by opportunity desc, word asc;
