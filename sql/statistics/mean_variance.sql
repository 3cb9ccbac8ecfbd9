-- The squared standard error of a mean number of guesses. NULL for fewer than two games. A few
-- equal scores prove little, so the spread is taken as at least what one odd guess would give.
create or replace macro _store.mean_variance(x) as
greatest(
    (_store.mean_of(x::double * x) - pow(_store.mean_of(x), 2)) * count(x), 1 - 1 / count(x)
) / nullif(count(x) - 1, 0) / count(x);
