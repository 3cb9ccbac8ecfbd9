-- Lists from before the spelling rule with a word that nobody can type, such as a folded lĳst.
create or replace view _store.audit_list_spelling as

select
    'a list''s words follow its spelling rule' as audit,
    json_object(
        'list_name', words.list_name,
        'word', min(words.word),
        'redo_with', 'the same command and --replace'
    ) as bad_row
from _store.list_words as words
inner join _store.spellings as rules on words.list_name = rules.list_name
where
    -- typed_letters is slow, so it sees only words with a sign that older versions left alone.
    case
        when
            regexp_matches(
                words.word, '[ĳŀǆǉǌǳﬀ-ﬆ\x{0307}\x{0591}-\x{05c7}\x{0640}\x{064b}-\x{0670}]'
            )
            then
                _store.typed_letters(rules.spelling, words.word)
                != _store.letters(rules.spelling, words.word)
    end
group by words.list_name;
