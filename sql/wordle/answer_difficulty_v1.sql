create or replace view answer_difficulty_v1 as

with answers as (
    select
        words.*,
        _store.letters(rules.spelling, words.word) as letters
    from words_v1 as words
    inner join _store.lists as lists on words.list_name = lists.list_name
    inner join _store.spellings as rules on words.list_name = rules.list_name
    where
        lists.kind = 'wordle_answers'
        or lists.list_name in (select stored.list_name from _store.wordle_strategies as stored)
),

-- Words that differ in one place are alike once that place is blanked.
blanked as (
    select
        list_name,
        word,
        letters,
        unnest(list_transform(
            range(1, length + 1), lambda place: letters[:place - 1] || '_' || letters[place + 1:]
        )) as pattern
    from answers
),

families as (
    select
        list_name,
        word,
        count(*) over (partition by list_name, pattern)
        - count(*) over (partition by list_name, pattern, letters) as other_count
    from blanked
),

neighbours as (
    select
        list_name,
        word,
        sum(other_count)::bigint as neighbour_count
    from families
    group by list_name, word
),

-- Words with the same letters are one word to the game, which is stored under the first of them.
games as (
    select
        steps.list_name,
        answers.letters,
        count(*) as guess_count,
        count_if(steps.turn = 1)::bigint as strategy_count
    from strategy_steps_v1 as steps
    inner join answers on steps.list_name = answers.list_name and steps.answer = answers.word
    group by steps.list_name, answers.letters
)

select
    list_name,
    word,
    games.guess_count / games.strategy_count as mean_guesses,
    coalesce(games.strategy_count, 0) as strategy_count,
    neighbours.neighbour_count,
    answers.zipf
from answers
inner join neighbours using (list_name, word)
left join games using (list_name, letters);

comment on view answer_difficulty_v1 is
'How hard is each answer? One row per word of each list of Wordle answers, and of any other list
that has a stored strategy. Key: list_name, word. Example: select word, mean_guesses from
answer_difficulty_v1 where list_name = ''wordle'' order by mean_guesses desc, word limit 10';
comment on column answer_difficulty_v1.list_name is 'The list of answers.';
comment on column answer_difficulty_v1.word is 'The answer, in lower case.';
comment on column answer_difficulty_v1.mean_guesses is
'Guesses that it takes, on average over the list''s stored strategies in both modes. This is for a
solver that knows the list, not for people. NULL until a strategy is stored.';
comment on column answer_difficulty_v1.strategy_count is
'Stored strategies: the denominator. With few, mean_guesses depends much on their openers.';
comment on column answer_difficulty_v1.neighbour_count is
'Other answers of the list that differ from it in exactly one place, as light does from night.';
comment on column answer_difficulty_v1.zipf is
'wordfreq''s Zipf score. NULL, never 0, if wordfreq does not list the word or scores are not
loaded.';
