-- The linter takes macro parameters for columns.
-- noqa: disable=RF02
-- A typed pattern or rack as its list compares it, without spaces. Always one row, so that a
-- mistake raises an error instead of looking like no words. `shape` is what it must look like.
create or replace macro _store.asked_letters(asked_list, typed, shape, description) as table (
    with asked as materialized (
        select
            rules.list_name,
            rules.spelling,
            regexp_replace(_store.typed_letters(rules.spelling, typed::varchar), '[\s\pZ]', '', 'g')
                as letters
        from range(1)
        left join _store.spellings as rules on rules.list_name = asked_list::varchar
    )

    select
        spelling,
        letters,
        case
            when list_name is null then error(concat('no word list is named "', asked_list, '".'))
            when length(letters) > 200
                then error('a pattern or a rack has at most 200 characters. Shorten it.')
            when not coalesce(regexp_full_match(letters, shape), false)
                then error(concat('"', typed, '" is not ', description))
            else list_name
        end as list_name
    from asked
);
