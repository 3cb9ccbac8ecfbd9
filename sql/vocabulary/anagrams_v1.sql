create or replace macro anagrams_v1(list, rack) as table (
    select word
    from _store.rack_words(list, rack, true)
    order by word
);

comment on macro table anagrams_v1 is -- noqa: PRS
'Which words of a list use every tile of a rack? Returns word, in order, the rack itself included if
it is a word. A ? is a blank, and letters in brackets are one tile, as in [qu]. Case is ignored, and
letters compare by the list''s own spelling. Any other sign, or an unknown list, is an error.
Example: select word from anagrams_v1(''scowl'', ''aeinrs?'')';
