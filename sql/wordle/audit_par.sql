-- What is wrong with the stored par. No rows means nothing.
create or replace view _store.audit_par as

select
    'par has the same number of games for each word, of 1 to 7 guesses' as audit,
    json_object('word', word, 'game_count', sum(game_count)) as bad_row
from _store.par_games
group by word
qualify
    sum(game_count) != mode(sum(game_count)) over ()
    or count(*) != count(distinct guess_count) filter (where guess_count between 1 and 7);
