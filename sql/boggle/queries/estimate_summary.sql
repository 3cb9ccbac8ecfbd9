-- How much of a list an estimate covers, and how precisely.
select
    list_name,
    edition,
    seed,
    count(*) as word_count,
    count(*) filter (where is_possible) as possible_count,
    count(*) - count(probability) as unknown_count,
    median(std_error / nullif(probability, 0)) as median_relative_error,
    max(std_error / nullif(probability, 0)) as worst_relative_error
from planted_probability_v1
where list_name = $list_name and edition = $edition
group by list_name, edition, seed;
