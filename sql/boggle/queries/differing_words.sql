-- The words of `compared` that differ most between two runs, by the end of the interval that is
-- nearer to 0. A word that one list lacks has no difference, but scores in the other run alone, so
-- it is ranked by the low end of its chance there.
with in_both_lists as (
    select word from _store.run_words
    where run_name = $a
    intersect
    select word from _store.run_words
    where run_name = $b
)

select *
from compared
where
    difference != 0
    or (difference is null and word not in (select in_both_lists.word from in_both_lists))
order by
    case
        when probability_a is null then _store.wilson_low(probability_b * $boards_b, $boards_b)
        when probability_b is null then _store.wilson_low(probability_a * $boards_a, $boards_a)
        else greatest(ci_low, -ci_high, 0)
    end desc,
    abs(difference) desc nulls last,
    word asc
limit $top;
