-- What is wrong with the stored Wordle games and their reviews.
create or replace view _store.audit_games as

select
    'a player has one game a day' as audit,
    json_object('player', player, 'puzzle_date', puzzle_date) as bad_row
from _store.wordle_games
group by player, puzzle_date
having count(*) > 1

union all

select
    'a game has a guess and a clue a turn, and ends with its win or its sixth guess' as audit,
    json_object('player', player, 'puzzle_date', puzzle_date) as bad_row
from _store.wordle_games
where
    guess_count not between 1 and 6
    or (is_won is not true and guess_count != 6)
    or len(guesses) != guess_count
    or len(clues) != guess_count
    or list_position(clues, 'ggggg') < guess_count
    or is_won != (clues[-1] = 'ggggg')
    or is_won != (guesses[-1] = answer)

union all

select
    'a clue is what its guess gets from the answer' as audit,
    json_object('player', player, 'puzzle_date', puzzle_date) as bad_row
from (
    select
        player,
        puzzle_date,
        answer,
        unnest(guesses) as guess,
        unnest(clues) as clue
    from _store.wordle_games
    where answer is not null and guesses is not null
) as turns
where clue != _store.wordle_clue(guess, answer)

union all

select
    'each game has its player and its load' as audit,
    json_object('player', player, 'puzzle_date', puzzle_date) as bad_row
from _store.wordle_games
where
    player not in (select names.player from _store.player_names as names)
    or load_number not in (select loads.load_number from _store.loads as loads)

union all

select
    'a review has each turn of a stored game once' as audit,
    json_object('player', player, 'puzzle_date', puzzle_date) as bad_row
from _store.wordle_reviewed_turns as reviews
left join _store.wordle_games as games using (player, puzzle_date)
group by player, puzzle_date, games.guess_count
having list(reviews.turn order by reviews.turn) is distinct from range(1, games.guess_count + 1);
