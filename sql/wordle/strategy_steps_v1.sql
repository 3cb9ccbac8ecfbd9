create or replace view strategy_steps_v1 as

select
    list_name,
    opener,
    mode,
    answer,
    turn,
    guess,
    clue
from _store.wordle_steps;

comment on view strategy_steps_v1 is
'How does a stored strategy play each answer? One row per guess of each game, the winning one
included. Games with the same clues so far make the same next guess. Key: list_name, opener, mode,
answer, turn. Example: select list_name, turn, guess, clue from strategy_steps_v1 where opener =
''salet'' and mode = ''normal'' and answer = ''mummy'' order by turn';
comment on column strategy_steps_v1.list_name is 'The list of answers.';
comment on column strategy_steps_v1.opener is 'The first guess.';
comment on column strategy_steps_v1.mode is 'normal or hard.';
comment on column strategy_steps_v1.answer is 'The hidden word of this game.';
comment on column strategy_steps_v1.turn is 'From 1 to 6.';
comment on column strategy_steps_v1.guess is 'The word played on this turn.';
comment on column strategy_steps_v1.clue is 'Its clue: g for green, y for yellow, b for grey.';
