-- What is wrong with the Wordle ratings and strategies. Every stored game is replayed.
create or replace view _store.audit_wordle as

with legal as (
    select
        lists.list_name,
        words.word
    from _store.lists as lists
    inner join _store.list_words as words
        on coalesce(lists.guesses_list_name, lists.list_name) = words.list_name
),

to_rate as (
    select
        legal.list_name,
        legal.word,
        1 as side
    from _store.wordle_ratings as ratings
    inner join legal on ratings.list_name = legal.list_name
),

rated as (
    select
        list_name,
        word,
        -1 as side
    from _store.wordle_rated_words
),

-- audit_wordle_spelling names the outdated strategies, which this version's clues cannot replay.
current_steps as (
    select
        steps.*,
        _store.letters(rules.spelling, steps.guess) as guess_letters,
        _store.letters(rules.spelling, steps.answer) as answer_letters
    from _store.wordle_steps as steps
    anti join _store.outdated_wordle using (list_name, opener, mode)
    left join _store.spellings as rules on steps.list_name = rules.list_name
),

-- Of answers with the same letters, the first stands for all.
answers as (
    select
        words.list_name,
        min(words.word) as answer
    from _store.list_words as words
    semi join _store.wordle_strategies as strategies on words.list_name = strategies.list_name
    inner join _store.spellings as rules on words.list_name = rules.list_name
    group by words.list_name, _store.letters(rules.spelling, words.word)
),

to_play as (
    select
        strategies.list_name,
        strategies.opener,
        strategies.mode,
        answers.answer,
        1 as side
    from _store.wordle_strategies as strategies
    anti join _store.outdated_wordle using (list_name, opener, mode)
    inner join answers on strategies.list_name = answers.list_name
),

played as (
    select
        list_name,
        opener,
        mode,
        answer,
        -1 as side
    from current_steps
    group by list_name, opener, mode, answer
    having
        list(turn order by turn) = range(1, least(count(*), 6) + 1)
        and arg_min(guess, turn) = opener
        and arg_max(guess, turn) = answer
),

steps as (
    select
        *,
        string_agg(clue, ' ') over (game rows between unbounded preceding and 1 preceding)
            as clues_before,
        lag(guess_letters) over game as last_guess,
        lag(clue) over game as last_clue
    from current_steps
    window game as (partition by list_name, opener, mode, answer order by turn)
),

results as (
    select
        list_name,
        load_number
    from _store.wordle_ratings
    union all
    select
        list_name,
        load_number
    from _store.wordle_strategies
)

select
    'a rating has one row for each legal guess' as audit,
    json_object('list_name', list_name, 'word', word) as bad_row
from (
    select * from to_rate
    union all
    select * from rated
) as both_sides
group by list_name, word
having sum(side) != 0 or count(*) != 2

union all

select
    'a strategy wins each game once, from its opener, within six turns' as audit,
    json_object('list_name', list_name, 'opener', opener, 'mode', mode, 'answer', answer) as bad_row
from (
    select * from to_play
    union all
    select * from played
) as both_sides
group by list_name, opener, mode, answer
having sum(side) != 0 or count(*) != 2

union all

select
    'each step is a legal guess with its true clue' as audit,
    to_json(steps) as bad_row -- noqa: RF02
from steps
left join legal on steps.list_name = legal.list_name and steps.guess = legal.word
where
    legal.word is null
    or steps.clue is distinct from _store.wordle_clue(steps.guess_letters, steps.answer_letters)
    or (
        steps.mode = 'hard'
        and not _store.wordle_keeps_hints(steps.guess_letters, steps.last_guess, steps.last_clue)
    )

union all

select
    'the same clues lead to the same guess' as audit,
    json_object('list_name', list_name, 'opener', opener, 'mode', mode, 'clues', clues_before)
        as bad_row
from steps
group by list_name, opener, mode, clues_before
having count(distinct guess) > 1

union all

select
    'each result has its load' as audit,
    to_json(results) as bad_row -- noqa: RF02
from results
anti join _store.loads as loads on results.load_number = loads.load_number;
