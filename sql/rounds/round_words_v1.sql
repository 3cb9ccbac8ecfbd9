create or replace view round_words_v1 as

select
    rounds.player,
    rounds.round_number,
    answers.word,
    answers.points,
    answers.is_found
from _store.found_answers as answers
inner join _store.numbered_rounds as rounds on answers.round_id = rounds.round_id;

comment on view round_words_v1 is
'What did a player find, and what did they miss? Every word on the board of every round. Key:
player, round_number, word.';
comment on column round_words_v1.player is 'The player.';
comment on column round_words_v1.round_number is 'The round, as in rounds_v1.';
comment on column round_words_v1.word is 'A word of the round''s list that is on its board.';
comment on column round_words_v1.points is 'What it is worth.';
comment on column round_words_v1.is_found is 'Whether they entered it in time, cancelled or not.';
