-- What is wrong with the proven bounds of Wordle openers.
create or replace view _store.audit_wordle_bounds as

with legal as (
    select
        lists.list_name,
        words.word as opener
    from _store.lists as lists
    inner join _store.list_words as words
        on coalesce(lists.guesses_list_name, lists.list_name) = words.list_name
)

select
    'an opener has one bound, with its load, and is a legal guess' as audit,
    json_object('list_name', list_name, 'opener', opener, 'mode', mode) as bad_row
from _store.wordle_bounds
left join legal using (list_name, opener)
left join _store.loads as loads using (load_number)
group by list_name, opener, mode
having count(*) != 1 or count(legal.opener) != 1 or count(loads.load_number) != 1

union all

select
    'no stored tree beats its bound, and a proven one reaches an exact bound' as audit,
    json_object('list_name', list_name, 'opener', opener, 'mode', mode) as bad_row
from opener_bounds_v1 as bounds
inner join strategies_v2 as trees using (list_name, opener, mode)
anti join _store.outdated_wordle using (list_name, opener, mode)
where
    bounds.has_no_tree
    or bounds.lower_bound > trees.total_guesses
    or (bounds.is_exact and trees.is_proven and bounds.lower_bound != trees.total_guesses)
    -- The search rounds a list's weights, so its means are a little off.
    or bounds.mean_lower_bound > trees.mean_guesses + 0.001;
