create or replace view answer_par_v1 as

with sums as (
    select
        word,
        sum(game_count)::bigint as games,
        sum(game_count * guess_count)::bigint as guesses,
        sum(game_count * guess_count * guess_count)::bigint as squares,
        sum(case when guess_count = 7 then game_count else 0 end)::bigint as losses
    from _store.par_games
    group by word
)

select
    word,
    guesses / games as mean_guesses,
    sqrt((games * squares - guesses * guesses) / nullif(games - 1, 0)) / games as std_error,
    losses / games as lost_share,
    games as game_count,
    true as is_synthetic
from sums;

comment on view answer_par_v1 is
'How many guesses does an everyday player take? One row per legal guess of today''s Wordle, as the
answer. The player is simulated: they open with a popular word, and then guess familiar words that
fit the clues. Key: word. Example: select word, mean_guesses, lost_share from answer_par_v1 where
word in (''crane'', ''guano'', ''mummy'') order by word';
comment on column answer_par_v1.word is 'The answer.';
comment on column answer_par_v1.mean_guesses is
'Par: the guesses that a simulated game takes, on average. A loss counts as 7.';
comment on column answer_par_v1.std_error is
'Of mean_guesses, from the luck of the simulation alone. Real players'' means differ from par by
much more: about 0.3 guesses.';
comment on column answer_par_v1.lost_share is 'Share of the games not won in six guesses, 0 to 1.';
comment on column answer_par_v1.game_count is 'Simulated games: the denominator.';
comment on column answer_par_v1.is_synthetic is 'Always true: no person played these games.';
