-- The five letters that are in most words.
select *
from letter_frequency_v1
where list_name = $name
order by word_count desc, letter asc
limit 5;
