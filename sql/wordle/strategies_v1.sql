create or replace view strategies_v1 as

select
    strategies.list_name,
    strategies.opener,
    strategies.mode,
    count(*) as total_guesses,
    count(*) / count(distinct steps.answer) as mean_guesses,
    max(steps.turn) as worst_case,
    count(distinct steps.answer) as answer_count,
    strategies.width
from _store.wordle_strategies as strategies
inner join strategy_steps_v1 as steps
    on
        strategies.list_name = steps.list_name
        and strategies.opener = steps.opener
        and strategies.mode = steps.mode
group by strategies.list_name, strategies.opener, strategies.mode, strategies.width;

comment on view strategies_v1 is
'How many guesses does an opener need, in the best decision tree found? A total is exact for its
tree, and an upper bound on the optimum. One row per list, opener and mode for which `wordwh wordle
strategy` found a tree that always wins within six turns. Key: list_name, opener, mode. Example:
select list_name, opener, mode, total_guesses, mean_guesses from strategies_v1 order by
mean_guesses';
comment on column strategies_v1.list_name is 'The list of answers.';
comment on column strategies_v1.opener is 'The first guess.';
comment on column strategies_v1.mode is
'normal, or hard: each guess keeps the greens in place and uses every letter found.';
comment on column strategies_v1.total_guesses is 'Guesses needed to play every answer once.';
comment on column strategies_v1.mean_guesses is 'total_guesses over answer_count.';
comment on column strategies_v1.worst_case is 'Guesses in the longest game.';
comment on column strategies_v1.answer_count is 'Games played: one for each answer of the list.';
comment on column strategies_v1.width is
'How many of the most promising guesses the search tried at each position.';
