create or replace view strategies_v2 as

-- Answers with the same letters are one word to the game, and share its length.
with endings as (
    select
        list_name,
        steps.opener,
        steps.mode,
        steps.turn,
        _store.letters(rules.spelling, steps.answer) as letters
    from strategy_steps_v1 as steps
    semi join _store.list_weights using (list_name)
    inner join _store.spellings as rules using (list_name)
    where steps.guess = steps.answer
),

weights as (
    select
        list_name,
        words.word,
        words.probability,
        _store.letters(rules.spelling, words.word) as letters
    from word_weights_v1 as words
    inner join _store.spellings as rules using (list_name)
),

weighted as (
    select
        list_name,
        endings.opener,
        endings.mode,
        -- In a fixed order, so that the rounding does not depend on threads.
        list_sum(list(weights.probability * endings.turn order by weights.word)) as mean_guesses
    from endings
    inner join weights using (list_name, letters)
    group by list_name, endings.opener, endings.mode
),

-- Each word but the opener needs a second guess, and all but one of each clue need a third.
first_clues as (
    select
        list_name,
        opener,
        mode,
        count(*) + 2 * count(*) filter (where answer != opener)
        - count(distinct clue) filter (where answer != opener) as lower_bound
    from strategy_steps_v1
    where turn = 1
    group by list_name, opener, mode
),

legal as (
    select
        lists.list_name,
        guesses.word_count as guess_count
    from _store.lists as lists
    inner join _store.lists as guesses
        on coalesce(lists.guesses_list_name, lists.list_name) = guesses.list_name
),

bounded as (
    select
        strategies.*,
        weighted.mean_guesses as weighted_mean,
        bounds.mean_lower_bound,
        strategies.width >= legal.guess_count as tried_every_guess,
        outdated.list_name is not null as is_outdated,
        greatest(first_clues.lower_bound, bounds.lower_bound) as lower_bound
    from strategies_v1 as strategies
    inner join first_clues using (list_name, opener, mode)
    inner join legal using (list_name)
    left join weighted using (list_name, opener, mode)
    left join _store.outdated_wordle as outdated using (list_name, opener, mode)
    left join opener_bounds_v1 as bounds using (list_name, opener, mode)
),

judged as (
    select
        *,
        weighted_mean is not null as is_weighted,
        not is_outdated
        and (tried_every_guess or (weighted_mean is null and lower_bound = total_guesses))
            as is_proven
    from bounded
)

select
    list_name,
    opener,
    mode,
    coalesce(weighted_mean, mean_guesses) as mean_guesses,
    total_guesses,
    case when is_proven and not is_weighted then total_guesses else lower_bound end as lower_bound,
    is_proven,
    worst_case,
    case
        when is_proven then coalesce(weighted_mean, mean_guesses)
        when not is_weighted then lower_bound / answer_count
        -- The search rounds the weights, which can leave its bound a hair above the mean.
        when mean_lower_bound > weighted_mean then weighted_mean
        else mean_lower_bound
    end as mean_lower_bound,
    is_weighted,
    answer_count,
    width
from judged;

comment on view strategies_v2 is
'How many guesses does an opener need, and is that proven? The optimum lies between mean_lower_bound
and mean_guesses. One row per list, opener and mode that has a stored tree, which always wins within
six turns. Openers with no such tree are in opener_bounds_v1. Key: list_name, opener, mode. Example:
select list_name, opener, mode, lower_bound, total_guesses, is_proven from strategies_v2 order by
mean_guesses';
comment on column strategies_v2.list_name is 'The list of answers.';
comment on column strategies_v2.opener is 'The first guess.';
comment on column strategies_v2.mode is
'normal, or hard: each guess keeps the greens in place and uses every letter found.';
comment on column strategies_v2.mean_guesses is
'The mean length of the tree''s games, weighted if the list is. The search makes this least.';
comment on column strategies_v2.total_guesses is
'Guesses needed to play every answer once, whatever its weight.';
comment on column strategies_v2.lower_bound is
'No tree from this opener has a lower total_guesses. It counts only the first clues for a weighted
list, and for a strategy that was stored before opener_bounds_v1 existed.';
comment on column strategies_v2.is_proven is
'Whether it is proven that no tree from this opener has a lower mean_guesses.';
comment on column strategies_v2.worst_case is 'Guesses in the longest game.';
comment on column strategies_v2.mean_lower_bound is
'No tree from this opener has a lower mean_guesses.';
comment on column strategies_v2.is_weighted is 'Whether the list was loaded with --weights.';
comment on column strategies_v2.answer_count is 'Games played: one for each answer of the list.';
comment on column strategies_v2.width is
'How many of the most promising guesses the search tried at each position. A proof tries all.';
