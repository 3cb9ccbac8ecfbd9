-- The bounds of a list's openers in one mode, where $no_tree is the cost of having no tree.
select
    opener,
    coalesce(least_cost, $no_tree) as cost,
    is_exact
from _store.wordle_bounds
where list_name = $list_name and mode = $mode and total_weight = $total_weight;
