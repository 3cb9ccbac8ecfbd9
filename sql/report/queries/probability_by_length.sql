-- For each word length, how many words can be on a board, and how are their probabilities spread?
with lengths as (
    select
        length,
        count(*) as word_count,
        count_if(is_possible) as possible_count,
        count(*) filter (where is_possible and probability < 1e-6) as under_one_in_a_million,
        min(probability) filter (where is_possible) as lowest,
        quantile_disc(probability, 0.25) filter (where is_possible) as lower_quartile,
        quantile_disc(probability, 0.5) filter (where is_possible) as median,
        quantile_disc(probability, 0.75) filter (where is_possible) as upper_quartile,
        max(probability) filter (where is_possible) as highest
    from planted_probability_v1
    inner join editions_v1 using (edition)
    where list_name = $list and edition = $edition and length >= min_length
    group by length
)

select
    *,
    possible_count / word_count as possible_share,
    sum(word_count) over () as overall_word_count,
    sum(possible_count) over () as overall_possible_count,
    sum(under_one_in_a_million) over () as overall_rare_count,
    overall_rare_count / overall_possible_count as overall_rare_share
from lengths
order by length;
