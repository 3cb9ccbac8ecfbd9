-- Who, in some round, entered most of the words they were taught that are not on its board?
with absent_words as (
    select
        player,
        board_number,
        count(*) as word_count,
        count(verdict) as entered_count
    from _store.study_played
    inner join _store.study_players using (study_name, player)
    inner join _store.study_words using (study_name, arm)
    anti join _store.study_board_words using (study_name, board_number, word)
    left join _store.study_entries using (study_name, board_number, player, word)
    where study_name = $name
    group by player, board_number
)

select distinct player
from absent_words
where entered_count >= $fewest and 2 * entered_count > word_count
order by player;
