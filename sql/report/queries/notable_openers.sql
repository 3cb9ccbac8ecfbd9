-- How do the debated openers and the best by each measure rank, and how far do the measures agree?
with ranked as (
    select
        word,
        rating,
        rank() over (order by rating desc) as rating_rank,
        entropy_bits,
        rank() over (order by entropy_bits desc) as information_rank
    from opener_rating_v1
    inner join opener_information_v1 using (list_name, word)
    where list_name = $list and method = 'arithmetic'
),

leaders as (
    select
        first(word order by rating_rank, information_rank, word) as best_rated,
        first(word order by information_rank, rating_rank, word) as most_informative
    from ranked
),

informative as (
    select word from ranked
    order by information_rank, word
    limit $informative
),

agreement as (
    select
        count(*) as overall_guess_count,
        nullif(round(corr(rating, entropy_bits), 2), 'nan') as overall_correlation,
        count(*) filter (where rating_rank = 1) as overall_best_rated_count,
        count(*) filter (where information_rank = 1) as overall_most_informative_count
    from ranked
)

select
    ranked.*,
    list_contains($debated, word) or word in (select word from informative) as is_rival,
    agreement.*
from ranked
cross join leaders
cross join agreement
where is_rival or word in (best_rated, most_informative)
order by information_rank, rating_rank, word;
