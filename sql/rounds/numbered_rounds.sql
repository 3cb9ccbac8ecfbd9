-- Each round with its number for the player, and the occasion that it shares with its opponents.
create or replace view _store.numbered_rounds as

with timed as (
    select
        *,
        lower(occasion) as label,
        row_number() over (partition by player order by played_at nulls first, round_id)
            as round_number,
        -- A round with only a date may be from any time of that day, so it joins them all.
        min(played_at) over (partition by board, label, played_at::date) as first_of_day,
        case when first_of_day = played_at::date then first_of_day else played_at end as started_at
    from _store.played_rounds
),

gapped as (
    select
        *,
        started_at - lag(started_at) over (partition by board, label order by started_at, round_id)
        > interval 1 hour as is_after_gap
    from timed
),

sittings as (
    select
        *,
        count(*) filter (where is_after_gap) over (
            partition by board, label, started_at is null order by started_at, round_id
        ) + (started_at is not null)::integer as sitting
    from gapped
),

-- A player's second go at a board meets only the others' second goes.
goes as (
    select
        *,
        row_number() over (partition by board, label, sitting, player order by round_number)
            as go_number
    from sittings
)

select
    * exclude (label, first_of_day, started_at, is_after_gap, sitting, go_number),
    min(round_id) over together as occasion_id,
    count(*) over together - 1 as opponent_count,
    round_number > min(round_number) over (partition by player, board) as is_replay
from goes
window together as (partition by board, label, sitting, go_number);
