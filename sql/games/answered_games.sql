-- The stored games, with the answer and the outcome filled in from a history where they are
-- missing. A history's answer is not taken if the game's own guesses rule it out.
create or replace view _store.answered_games as

with answered as (
    select
        games.* exclude (answer),
        games.answer as own_answer,
        days.words as history_answers,
        case
            when games.answer is not null then games.answer
            when games.is_won is null and games.guesses[-1] in days.words then games.guesses[-1]
            when len(days.words) = 1 and list_position(games.guesses, days.words[1]) is null
                then days.words[1]
        end as known_answer
    from _store.wordle_games as games
    left join _store.daily_answers as days on games.puzzle_date = days.puzzle_date
)

select
    player,
    puzzle_date,
    guess_count,
    coalesce(is_won, guesses[-1] = known_answer) as is_won,
    is_hard,
    known_answer as answer,
    case
        when own_answer is not null then 'file'
        when known_answer is not null then 'history'
    end as answer_source,
    case
        when own_answer not in history_answers then array_to_string(history_answers, '/')
    end as disputed_by,
    guesses,
    clues,
    load_number
from answered;
