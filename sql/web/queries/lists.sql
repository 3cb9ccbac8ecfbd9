-- Every list, with its words' length if they all have the same, as Wordle needs.
with lengths as (
    select
        list_name,
        case when min(length(word)) = max(length(word)) then min(length(word)) end as word_length
    from _store.list_words
    group by list_name
)

select
    lists.list_name,
    lists.kind,
    lengths.word_length
from _store.lists as lists
inner join lengths on lists.list_name = lengths.list_name
order by lists.list_name;
