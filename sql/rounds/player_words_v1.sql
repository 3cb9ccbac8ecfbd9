create or replace view player_words_v1 as

with terms as (
    select
        list_name,
        word,
        length,
        unnest( -- noqa: AL03
            _store.word_terms(word, length, zipf, is_unlisted, has_stem, is_reversible),
            recursive := true
        )
    from _store.word_traits
    where list_name in (select fits.list_name from _store.player_fits as fits)
),

-- Every word has the term `level`, so every word gets a row.
predicted as (
    select
        effects.player,
        terms.list_name,
        terms.word,
        terms.length,
        sum(terms.value * effects.effect) as logit
    from terms
    inner join _store.player_terms as effects using (list_name, term)
    group by effects.player, terms.list_name, terms.word, terms.length
),

estimated as (
    select
        predicted.player,
        predicted.list_name,
        predicted.word,
        fits.round_count,
        coalesce(own.logit, predicted.logit)::double as logit,
        1.959964 * sqrt(coalesce(own.variance, lengths.variance)) as reach
    from predicted
    inner join _store.player_fits as fits using (player, list_name)
    left join _store.player_word_fits as own using (player, list_name, word)
    left join _store.player_length_fits as lengths
        on
            predicted.player = lengths.player
            and predicted.list_name = lengths.list_name
            and length(predicted.word) = lengths.length
    where predicted.length >= fits.min_length
)

select
    estimated.player,
    estimated.list_name,
    estimated.word,
    coalesce(seen.seen_count, 0) as seen_count,
    coalesce(seen.found_count, 0) as found_count,
    1 / (1 + exp(-estimated.logit)) as findability,
    1 / (1 + exp(estimated.reach - estimated.logit)) as ci_low,
    1 / (1 + exp(-estimated.reach - estimated.logit)) as ci_high,
    estimated.round_count,
    _store.leans_on_prior(estimated.round_count) as leans_on_prior
from estimated
left join _store.seen_words as seen using (player, list_name, word);

comment on view player_words_v1 is
'How likely is a player to find a word that is on the board? Every word that is long enough, of each
list that they have played with. A word that they have not met is judged by words like it. Key:
player, list_name, word.';
comment on column player_words_v1.player is 'The player.';
comment on column player_words_v1.list_name is 'The word list that judged their rounds.';
comment on column player_words_v1.word is 'The word.';
comment on column player_words_v1.seen_count is 'Their rounds whose board had it, drills included.';
comment on column player_words_v1.found_count is 'Those in which they found it in time.';
comment on column player_words_v1.findability is
'The chance that they find it in a round like those that they have played, by a logistic model.';
comment on column player_words_v1.ci_low is 'The lower end of its 95% interval.';
comment on column player_words_v1.ci_high is 'The upper end.';
comment on column player_words_v1.round_count is 'The rounds that the model is fitted to.';
comment on column player_words_v1.leans_on_prior is
'True under 10 rounds, when the figures owe much to the prior that docs/methods.md states.';
