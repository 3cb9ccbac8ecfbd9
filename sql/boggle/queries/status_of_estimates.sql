-- Each estimate, as `status` shows it.
select
    'estimate' as kind,
    list_name as name,
    count(*) filter (where is_possible) as count,
    'possible words' as unit,
    format('edition {}, seed {}', edition, seed) as detail
from planted_probability_v1
group by list_name, edition, seed
order by all;
