create or replace view round_entries_v1 as

select
    rounds.player,
    rounds.round_number,
    entries.word,
    entries.entry_number,
    entries.seconds,
    entries.verdict,
    entries.points,
    _store.is_cancelled(entries.verdict = 'counts', rounds.occasion_id, rounds.board, entries.word)
        as is_cancelled
from _store.played_entries as entries
inner join _store.numbered_rounds as rounds on entries.round_id = rounds.round_id;

comment on view round_entries_v1 is
'What did players write down? Every entry of every round, with its verdict. A word has one row in a
round, and another for each time that it is repeated. Key: player, round_number, word,
entry_number.';
comment on column round_entries_v1.player is 'The player.';
comment on column round_entries_v1.round_number is 'The round, as in rounds_v1.';
comment on column round_entries_v1.word is 'The word, in lower case.';
comment on column round_entries_v1.entry_number is 'Its place on the player''s sheet, from 1.';
comment on column round_entries_v1.seconds is
'Time into the round when it was entered. NULL if that was not kept.';
comment on column round_entries_v1.verdict is
'The first that applies of: repeated, too short, not in the list, not on the board, late, counts.';
comment on column round_entries_v1.points is
'What it scores before cancelling: 0 unless it counts.';
comment on column round_entries_v1.is_cancelled is
'Whether it counts for an opponent too, and so scores for neither. False if it does not count.';
