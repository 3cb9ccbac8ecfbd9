-- Which words of the list's commonest length, with no repeated letter, rate best as openers?
with commonest as (
    select length from words_v1
    where list_name = $list
    group by length
    order by count(*) desc, length
    limit 1
)

select
    word,
    rating,
    rank() over (order by rating desc) as rank
from opener_rating_v1
where
    list_name = $list and method = 'arithmetic' and is_answer
    and rank_among_distinct is not null
    and word in (
        select words.word from words_v1 as words
        inner join commonest on words.length = commonest.length
        where words.list_name = $list
    )
qualify rank <= 10
order by rank, word
limit 30;
