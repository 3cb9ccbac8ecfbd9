-- Which three endings are commonest?
select
    ending,
    word_count,
    word_share
from word_endings_v1
where list_name = $list
order by word_count desc, ending asc limit 3;
