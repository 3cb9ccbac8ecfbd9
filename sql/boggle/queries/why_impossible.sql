-- The commonest reasons why an estimate's words are impossible, each with an example.
select
    count(*) as word_count,
    min(word) as example,
    why_impossible
from planted_probability_v1
where list_name = $list_name and edition = $edition and not is_possible
group by why_impossible
order by word_count desc, example asc
limit 5;
