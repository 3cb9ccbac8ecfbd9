-- Each list's opener ratings, as `status` shows them.
select
    'opener ratings' as kind,
    list_name as name,
    count(*) as count,
    'guesses' as unit,
    'by information' as detail
from _store.wordle_rated_words
group by list_name
order by list_name;
