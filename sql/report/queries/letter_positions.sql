-- How often is each common letter in each of the first twelve positions?
with commonest as (
    select letter from letter_frequency_v1
    where list_name = $list
    order by occurrence_count desc, letter asc
    limit $most_letters
)

select
    position,
    letter,
    word_count,
    share_of_position
from letter_position_v1
where list_name = $list and position <= 12 and letter in (select letter from commonest)
order by position, letter;
