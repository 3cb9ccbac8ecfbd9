-- Where are a Wordle list's answers from, and its other guesses? No row if it has no others.
select
    answers.source as answers_source,
    guesses.source as guesses_source
from _store.lists as lists
inner join word_lists_v1 as answers on lists.list_name = answers.list_name
inner join word_lists_v1 as guesses on lists.guesses_list_name = guesses.list_name
where lists.list_name = $list;
