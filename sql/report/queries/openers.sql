-- How does each legal first guess rate, by letter position and by information?
select
    word,
    rating,
    entropy_bits,
    rank_among_distinct is null as has_repeat
from opener_rating_v1
inner join opener_information_v1 using (list_name, word)
where list_name = $list and method = 'arithmetic'
order by word;
