-- Each list's words that have a definition, matched by the list's spelling. In a list with folded
-- accents, cote gets the definitions of côte and côté too, each after its own spelling.
create or replace view _store.list_definitions as

with spelt as (
    select
        rules.list_name,
        definitions.word,
        definitions.definition,
        definitions.load_number,
        _store.listed_letters(rules.spelling, definitions.word) as letters
    from _store.spellings as rules
    cross join _store.definitions as definitions
),

latest as (
    select
        words.list_name,
        words.word,
        spelt.word as headword,
        arg_max(spelt.definition, spelt.load_number) as definition
    from _store.lettered_words as words
    inner join spelt on words.list_name = spelt.list_name and words.letters = spelt.letters
    group by words.list_name, words.word, spelt.word
)

select
    list_name,
    word,
    string_agg(
        case when headword = word then definition else headword || ': ' || definition end,
        ' / ' order by headword != word, headword
    ) as definition
from latest
group by list_name, word;
