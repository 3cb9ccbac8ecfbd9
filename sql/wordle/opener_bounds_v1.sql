create or replace view opener_bounds_v1 as

select
    list_name,
    opener,
    mode,
    case
        when list_name not in (select weights.list_name from _store.list_weights as weights)
            then least_cost
    end as lower_bound,
    least_cost / total_weight as mean_lower_bound,
    is_exact,
    least_cost is null as has_no_tree
from _store.wordle_bounds;

comment on view opener_bounds_v1 is
'How many guesses is an opener proven to need, at least, to win every game within six turns? One row
per list, opener and mode that `wordwh wordle strategy` or `wordwh wordle best --prove` has bounded.
A search stops once an opener cannot lead, so a bound that is not exact does not rank it. Key:
list_name, opener, mode. Example: select list_name, opener, mode, lower_bound, is_exact from
opener_bounds_v1 order by lower_bound';
comment on column opener_bounds_v1.list_name is 'The list of answers.';
comment on column opener_bounds_v1.opener is 'The first guess.';
comment on column opener_bounds_v1.mode is 'normal or hard.';
comment on column opener_bounds_v1.lower_bound is
'No tree plays every answer once in fewer guesses. NULL if has_no_tree, and for a weighted list.';
comment on column opener_bounds_v1.mean_lower_bound is
'No tree has a lower mean, weighted if the list is. NULL if has_no_tree.';
comment on column opener_bounds_v1.is_exact is
'Whether a proof settled this opener: a tree reaches the bound, or there is no tree.';
comment on column opener_bounds_v1.has_no_tree is
'Whether it is proven that no tree wins every game within six turns.';
