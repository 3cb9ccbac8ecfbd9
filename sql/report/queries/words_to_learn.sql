-- Which ten families of unfamiliar words offer most, and how many are surely in the top ten?
with best as (
    select *
    from words_to_learn_v1($list_name, run := $run_name, edition_name := $edition)
    where opportunity > 0
    order by opportunity desc, word asc
    limit 10
)

select
    *,
    count(*) filter (where worst_rank <= (select count(*) from best as counted)) over () as overall_sure_count
from best
order by opportunity desc, word asc;
