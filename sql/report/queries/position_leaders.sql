-- Which letters are commonest in each of the first five positions?
select
    position,
    string_agg(letter, '/' order by letter) as letters,
    max(word_count) as word_count,
    max(share_of_position) as share
from letter_position_v1
where list_name = $list and rank_in_position = 1 and position <= 5
group by position
order by position;
