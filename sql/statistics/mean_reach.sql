-- How far the 95% interval of a mean number of guesses reaches on each side.
create or replace macro _store.mean_reach(x) as
_store.t_quantile(count(x) - 1, 1) * sqrt(_store.mean_variance(x));
