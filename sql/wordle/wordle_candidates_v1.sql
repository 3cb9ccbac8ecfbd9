-- The linter takes lambda parameters for columns.
-- noqa: disable=RF02
create or replace macro wordle_candidates_v1(list, guesses, clues) as table (
    with given as (
        select
            list::varchar as asked_name,
            guesses::varchar[] as typed_guesses,
            clues::varchar[] as asked_clues
    ),

    spelt as materialized (
        select
            given.asked_name,
            given.asked_clues,
            rules.spelling,
            list_transform(
                given.typed_guesses, lambda guess: _store.typed_letters(rules.spelling, guess)
            ) as asked_guesses
        from given
        left join _store.spellings as rules on given.asked_name = rules.list_name
    ),

    asked as (
        select
            *,
            list_distinct(list_transform(asked_guesses, lambda guess: length(guess)))
                as asked_lengths
        from spelt
    ),

    -- Always one row, so that a mistake raises an error instead of looking like no candidates.
    checked as materialized (
        select
            case
                when lists.list_name is null
                    then error(concat('no word list is named "', asked.asked_name, '".'))
                when _store.wordle_turns_fault(asked.asked_guesses, asked.asked_clues) is not null
                    then error(_store.wordle_turns_fault(asked.asked_guesses, asked.asked_clues))
                when
                    len(asked.asked_guesses) > 0 and not exists (
                        select 1 from _store.measured_words as listed
                        where
                            listed.list_name = lists.list_name
                            and asked.asked_lengths = [listed.length]
                    )
                    then error('every guess must be as long as the words of the list.')
                else lists.list_name
            end as list_name,
            asked.spelling,
            list_zip(
                asked.asked_guesses,
                list_transform(asked.asked_clues, lambda typed: _store.wordle_plain_clue(typed))
            ) as turns
        from asked
        left join _store.lists as lists on asked.asked_name = lists.list_name
    )

    select words.word
    from checked
    inner join _store.list_words as words on checked.list_name = words.list_name
    where
        len(checked.turns) = len(list_filter(
            checked.turns,
            lambda turn: turn[2]
            = _store.wordle_clue(turn[1], _store.letters(checked.spelling, words.word))
        ))
    order by words.word
);

comment on macro table wordle_candidates_v1 is -- noqa: PRS
'Which words of a list fit the clues so far? Returns word, in order. guesses and clues are lists of
one length, and may be empty. Guesses are read by the list''s spelling rule. A clue is letters (g, y,
b), digits (2, 1, 0) or coloured squares. An unknown list, a malformed clue or a guess of the wrong
length is an error. Example: select word from
wordle_candidates_v1(''wordle'', [''raise''], [''bybbg''])';
