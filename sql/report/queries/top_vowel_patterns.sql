-- Which three patterns of consonants and vowels are commonest?
select
    pattern,
    word_count,
    word_share
from vowel_patterns_v1
where list_name = $list and not contains(pattern, '?')
order by word_count desc, pattern asc limit 3;
