-- A player's progress, beginning with the kind of round that they have played most.
select *
from player_progress_v1
where player = $player
order by
    sum(round_count) filter (length = 'all') over (partition by list_name, edition, round_seconds)
    desc,
    list_name asc,
    edition asc,
    round_seconds asc,
    block_number asc,
    length asc;
