-- The words of one list that are at most two slips from the typed letters, commonest first.
-- A slip is a letter added, dropped or changed, or two neighbours swapped.
with near as (
    select
        word,
        zipf,
        _store.letters($spelling, word) as letters
    from words_v1
    where list_name = $list and abs(length - length($letters)) <= 2
),

-- damerau_levenshtein counts bytes. So each typed letter becomes one of the bytes in $codes, and
-- every other letter a space.
coded as (
    select
        word,
        zipf,
        translate(regexp_replace(letters, '[^' || $letters || ']', ' ', 'g'), $letters, $codes)
            as code
    from near
    where regexp_full_match(letters, format('[{0}]*(.[{0}]*){{0,2}}', $letters))
),

measured as (
    select
        word,
        zipf,
        damerau_levenshtein(code, translate($letters, $letters, $codes)) as slips
    from coded
)

select
    word,
    slips
from measured
where slips <= 2 and slips < length($letters)
order by zipf desc nulls last, word asc;
