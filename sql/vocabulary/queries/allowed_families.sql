-- The best of _families in which no word, and no reversal, is avoided or an avoided word's plural.
-- $spelling is `Spelling.in_sql`.
with avoided as (
    select unnest([typed.letters, _store.plain_plural(typed.letters, $language)]) as letters
    from unnest($avoided::varchar[]) as typed (letters)
),

members as (
    select
        word,
        unnest(string_split(_store.letters($spelling, concat_ws(' ', family, reversal)), ' '))
            as letters
    from _families
),

refused as (
    select members.word
    from members
    semi join avoided on members.letters = avoided.letters
)

select _families.*
from _families
anti join refused on _families.word = refused.word
order by _families.rank, _families.word
limit $top;
