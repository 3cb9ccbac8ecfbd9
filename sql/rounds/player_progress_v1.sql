create or replace view player_progress_v1 as

with blocked as (
    select
        *,
        (row_number() over (
            partition by player, list_name, edition, round_seconds order by round_number
        ) + 9) // 10 as block_number
    from _store.numbered_rounds
    where not is_drill and not is_replay
),

answers as (
    select
        answers.*,
        unnest(['all', case when words.length < 6 then words.length::varchar else '6+' end])
            as length
    from _store.found_answers as answers
    inner join _store.measured_words as words using (list_name, word)
),

by_round as (
    select
        round_id,
        length,
        count(*) as word_count,
        sum(points * is_found::integer) as found,
        sum(points) as offered
    from answers
    group by round_id, length
),

blocks as (
    select
        blocked.player,
        blocked.list_name,
        blocked.edition,
        blocked.round_seconds,
        blocked.block_number,
        by_round.length,
        min(blocked.round_number) as first_round,
        max(blocked.round_number) as last_round,
        min(blocked.played_at) as first_played_at,
        max(blocked.played_at) as last_played_at,
        count(*) as round_count,
        sum(by_round.found)::bigint as points,
        sum(by_round.offered)::bigint as available_points,
        sum(by_round.word_count) as word_count,
        -- The sum of each round's (found − share × offered)², in whole numbers until it is divided.
        (
            sum(by_round.found * by_round.found) * available_points * available_points
            - 2 * sum(by_round.found * by_round.offered) * points * available_points
            + sum(by_round.offered * by_round.offered) * points * points
        ) / available_points ^ 2 as squares
    from blocked
    inner join by_round on blocked.round_id = by_round.round_id
    group by
        blocked.player, blocked.list_name, blocked.edition, blocked.round_seconds,
        blocked.block_number, by_round.length
),

-- Finds on one board go together, so the error counts rounds. `trials` is how many independent
-- words would give that error, and Wilson's interval on them stays within 0 and 1.
sized as (
    select
        *,
        points / available_points as share,
        case when round_count >= 3 then _store.t_quantile(round_count - 1, 1) end as t,
        least(
            word_count,
            points
            * (available_points - points)
            * (round_count - 1)
            / round_count
            / nullif(squares, 0)
        ) as trials
    from blocks
)

select
    * exclude (word_count, squares, t, trials),
    _store.wilson_low(share * trials, trials, z := t) as ci_low,
    _store.wilson_high(share * trials, trials, z := t) as ci_high
from sized;

comment on view player_progress_v1 is
'Is a player getting better? The share of the available points that they found, before cancelling,
in each block of ten rounds and for each length of word. Drills and replays are left out. Key:
player, list_name, edition, round_seconds, block_number, length.';
comment on column player_progress_v1.player is 'The player.';
comment on column player_progress_v1.list_name is 'The word list. Each has its own blocks.';
comment on column player_progress_v1.edition is 'The edition, likewise.';
comment on column player_progress_v1.round_seconds is 'The rounds'' length, likewise.';
comment on column player_progress_v1.block_number is
'1 for the first ten such rounds, and so on. The last block may have fewer.';
comment on column player_progress_v1.length is 'Letters in the words: all, 3, 4, 5 or 6+.';
comment on column player_progress_v1.first_round is 'The round_number of the first round counted.';
comment on column player_progress_v1.last_round is 'That of the last.';
comment on column player_progress_v1.first_played_at is 'The earliest time. NULL if none is known.';
comment on column player_progress_v1.last_played_at is 'The latest.';
comment on column player_progress_v1.round_count is
'The block''s rounds whose board had a word of this length.';
comment on column player_progress_v1.points is 'Points found on such words.';
comment on column player_progress_v1.available_points is 'Points that such words offered.';
comment on column player_progress_v1.share is 'points over available_points, 0 to 1.';
comment on column player_progress_v1.ci_low is
'The lower end of its 95% interval, over rounds. NULL under 3 rounds.';
comment on column player_progress_v1.ci_high is 'The upper end.';
