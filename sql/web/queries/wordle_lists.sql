-- The lists whose words are of one length, as Wordle needs, with the default first.
select
    words.list_name,
    min(words.length) as word_length
from _store.measured_words as words
inner join _store.lists as lists on words.list_name = lists.list_name
left join default_lists_v1 as defaults
    on words.list_name = defaults.list_name and defaults.role = 'wordle'
group by words.list_name, lists.kind, defaults.role
having word_length = max(words.length) and word_length <= $most
order by defaults.role is null, lists.kind != 'wordle_answers', words.list_name;
