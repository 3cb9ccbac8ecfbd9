-- How many guesses does each stored strategy take, and how does its opener rate by position?
select
    opener,
    mode,
    rating,
    total_guesses,
    mean_guesses,
    worst_case,
    answer_count,
    width
from strategies_v1 as strategies
inner join opener_rating_v1 as ratings
    on strategies.list_name = ratings.list_name and strategies.opener = ratings.word
where strategies.list_name = $list and method = 'arithmetic'
order by mode desc, total_guesses asc, opener asc;
