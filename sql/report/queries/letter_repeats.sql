-- Of the words with each common letter, what share have it twice, and what share more often?
with commonest as (
    select letter from letter_frequency_v1
    where list_name = $list
    order by occurrence_count desc, letter asc
    limit $most_letters
)

select
    letter,
    sum(word_count) as word_count,
    sum(word_count * (times = 2)::int) / sum(word_count) as twice,
    sum(word_count * (times > 2)::int) / sum(word_count) as more,
    twice + more as repeat_share
from letter_multiplicity_v1
where list_name = $list and letter in (select letter from commonest)
group by letter
order by repeat_share desc, letter asc;
