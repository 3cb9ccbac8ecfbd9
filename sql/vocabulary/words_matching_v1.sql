create or replace macro words_matching_v1(list, pattern) as table (
    with asked as materialized (
        select
            list_name,
            spelling,
            -- It has been checked to hold no sign but these, so nothing else can act as one.
            replace(replace(replace(letters, '?', '.'), '*', '.*'), '[!', '[^\n') as expression
        from _store.asked_letters(
            list,
            pattern,
            '([\pL\pM·?*]|\[!?[\pL\pM·]+\])+',
            'a pattern. Use letters, ? for one letter, * for any run of letters, [abc] for one of '
            || 'those, and [!abc] for any other.'
        )
    ),

    lettered as materialized (
        select
            words.word,
            _store.letters(asked.spelling, words.word) as letters
        from asked
        inner join _store.list_words as words on asked.list_name = words.list_name
    ),

    -- DuckDB compiles an expression that is not a constant once for every row. So the list is
    -- searched as one text, with a word on each line.
    page as (
        select string_agg(letters, chr(10)) as lines from lettered
    ),

    matches as (
        select unnest(regexp_extract_all(page.lines, '(?m)^' || asked.expression || '$')) as letters
        from asked
        cross join page
    )

    select lettered.word
    from lettered
    semi join matches on lettered.letters = matches.letters
    order by lettered.word
);

comment on macro table words_matching_v1 is -- noqa: PRS
'Which words of a list fit a pattern? Returns word, in order. In the pattern, ? is one letter, * is
any run of letters or none, [abc] is one of those letters and [!abc] any other. Case is ignored, and
letters compare by the list''s own spelling. Any other sign, or an unknown list, is an error.
Example: select word from words_matching_v1(''scowl'', ''*q[!u]*'')';
