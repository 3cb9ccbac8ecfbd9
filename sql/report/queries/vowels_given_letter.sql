-- Which vowels go with the letter that is in the most words?
with commonest as (
    select letter from letter_frequency_v1
    where list_name = $list
    order by word_count desc, letter asc
    limit 1
)

select
    given_letter,
    letter,
    word_count,
    given_word_count,
    probability,
    lift
from letter_given_letter_v1
where list_name = $list and is_vowel and given_letter = (select letter from commonest)
order by word_count desc, letter asc
limit 8;
