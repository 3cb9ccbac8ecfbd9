create or replace view rounds_v1 as

with scored as (
    select
        player,
        round_number,
        count(*) as word_count,
        sum(points) as points,
        sum(points) filter (where not is_cancelled) as uncancelled_points
    from round_entries_v1
    where verdict = 'counts'
    group by player, round_number
),

offered as (
    select
        round_id,
        count(*) as word_count,
        sum(points) as points
    from _store.played_answers
    group by round_id
)

select
    rounds.player,
    rounds.round_number,
    rounds.played_at,
    rounds.board,
    rounds.list_name,
    rounds.edition,
    coalesce(scored.word_count, 0) as word_count,
    coalesce(scored.points, 0)::bigint as points,
    coalesce(scored.uncancelled_points, 0)::bigint as uncancelled_points,
    coalesce(offered.points, 0)::bigint as available_points,
    coalesce(offered.word_count, 0) as available_word_count,
    rounds.opponent_count,
    rounds.occasion,
    rounds.round_seconds,
    rounds.is_drill,
    rounds.is_replay
from _store.numbered_rounds as rounds
left join scored on rounds.player = scored.player and rounds.round_number = scored.round_number
left join offered on rounds.round_id = offered.round_id;

comment on view rounds_v1 is
'What did each round of Boggle score, and what did its board offer? uncancelled_points is the
official score. Key: player, round_number.';
comment on column rounds_v1.player is 'The player.';
comment on column rounds_v1.round_number is
'The player''s rounds from 1, in order of time and then of loading. Undated rounds come first.';
comment on column rounds_v1.played_at is
'When it began, in local time. Midnight if only the date is known, and NULL if that is not.';
comment on column rounds_v1.board is 'The tiles, with / between rows.';
comment on column rounds_v1.list_name is 'The word list that judged it.';
comment on column rounds_v1.edition is 'The edition that gave its scores and minimum length.';
comment on column rounds_v1.word_count is 'Words that count, cancelled or not.';
comment on column rounds_v1.points is 'Their points, before cancelling.';
comment on column rounds_v1.uncancelled_points is
'The official score: the points of the words that no opponent has too.';
comment on column rounds_v1.available_points is 'Points of all the words on the board.';
comment on column rounds_v1.available_word_count is 'Words on the board.';
comment on column rounds_v1.opponent_count is
'Other stored players of this board on this occasion: on the same date, and where times are given,
each starting within an hour of another.';
comment on column rounds_v1.occasion is
'What the sheet calls the night, table and round. Only rounds with the same one cancel each other.
NULL if it has none.';
comment on column rounds_v1.round_seconds is 'The round''s length. A later word is late.';
comment on column rounds_v1.is_drill is 'Whether the board was chosen to hold words to learn.';
comment on column rounds_v1.is_replay is 'Whether the player has an earlier round on this board.';
