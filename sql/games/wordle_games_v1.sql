create or replace view wordle_games_v1 as

with reviews as (
    select
        player,
        puzzle_date,
        answer,
        sum(cost::decimal(18, 12))::double as cost,
        sum(luck::decimal(18, 12))::double as luck
    from _store.wordle_reviewed_turns
    group by player, puzzle_date, answer
)

select
    games.player,
    games.puzzle_date,
    games.puzzle_date - date '2021-06-19' as puzzle_number,
    games.answer,
    games.guess_count,
    games.is_won,
    games.is_hard,
    pars.mean_guesses as par,
    case games.is_won when true then games.guess_count when false then 7 end as score,
    score - par as over_par,
    games.guesses[1] as opener,
    games.guesses[-1] is not null as has_guesses,
    reviews.cost,
    reviews.luck,
    games.answer_source,
    games.disputed_by as history_answer,
    games.load_number
from _store.answered_games as games
left join answer_par_v1 as pars on games.answer = pars.word
left join reviews
    on
        games.player = reviews.player
        and games.puzzle_date = reviews.puzzle_date
        and games.answer is not distinct from reviews.answer;

comment on view wordle_games_v1 is
'How did each Wordle game go? One row per player and day, from `wordwh ingest games`. Key: player,
puzzle_date. Example: select player, puzzle_date, answer, score, par from wordle_games_v1 order by
over_par limit 10';
comment on column wordle_games_v1.player is 'Who played.';
comment on column wordle_games_v1.puzzle_date is 'The day of the puzzle, whenever it was played.';
comment on column wordle_games_v1.puzzle_number is 'That day''s number: 0 was on 19 June 2021.';
comment on column wordle_games_v1.answer is
'From the file, or else from a loaded history. NULL if neither has it.';
comment on column wordle_games_v1.guess_count is 'Guesses played, 1 to 6. A lost game has 6.';
comment on column wordle_games_v1.is_won is
'NULL only for six guesses whose answer and outcome neither the file nor a history gives.';
comment on column wordle_games_v1.is_hard is 'Played in hard mode. NULL if the file does not say.';
comment on column wordle_games_v1.par is
'What a simulated everyday player scores on this answer, from answer_par_v1. NULL without the
answer, or before `wordwh wordle par`.';
comment on column wordle_games_v1.score is 'guess_count, or 7 for a loss. NULL if is_won is.';
comment on column wordle_games_v1.over_par is 'score less par. Lower is better.';
comment on column wordle_games_v1.opener is 'The first guess. NULL for a shared result.';
comment on column wordle_games_v1.has_guesses is 'Every word played is known, as a review needs.';
comment on column wordle_games_v1.cost is
'The sum of its turns'' costs. NULL until `wordwh wordle review --player` has reviewed it.';
comment on column wordle_games_v1.luck is 'Likewise, of their luck.';
comment on column wordle_games_v1.answer_source is 'Where the answer is from: file or history.';
comment on column wordle_games_v1.history_answer is
'The history''s answer for the day, if the file gave another. Otherwise NULL.';
comment on column wordle_games_v1.load_number is 'The row in loads_v1 that last added to it.';
