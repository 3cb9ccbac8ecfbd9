-- What are a study's trials? With $observed, those played. Without, all planned, and none found.
with finds as (
    select
        study_name,
        board_number,
        player,
        word,
        is_found
    from study_trials_v1
    where $observed
)

select
    player,
    player_arm = 'b' as is_list_b,
    word,
    board_number,
    sitting,
    is_taught,
    coalesce(is_found, false) as is_found,
    path_count,
    path_turns
from _store.study_planned_trials
inner join _store.study_players using (study_name, player)
left join finds using (study_name, board_number, player, word)
where study_name = $name and (is_played or not $observed)
order by board_number, player_number, word;
