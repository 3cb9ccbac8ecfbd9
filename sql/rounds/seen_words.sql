-- How often each word has been on a player's boards, and how often they found it.
create or replace view _store.seen_words as

select
    player,
    list_name,
    word,
    count(*) as seen_count,
    count(*) filter (where is_found) as found_count
from _store.found_answers
group by player, list_name, word;
