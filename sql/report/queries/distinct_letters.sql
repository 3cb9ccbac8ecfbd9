-- How many different letters do the list's words have? Commonest number first.
select
    distinct_count,
    word_count,
    word_share
from distinct_letters_v1
where list_name = $list
order by word_count desc, distinct_count asc;
