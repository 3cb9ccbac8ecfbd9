-- What share of the list does each letter have, and what share of running text?
select
    letter,
    list_share,
    list_rank,
    language_share,
    language_rank,
    list_share - language_share as gain
from letter_vs_language_v1
where list_name = $list
order by list_rank, letter
limit $most_letters;
