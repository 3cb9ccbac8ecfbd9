create or replace macro words_from_v1(list, rack) as table (
    select word
    from _store.rack_words(list, rack, false)
    order by word
);

comment on macro table words_from_v1 is -- noqa: PRS
'Which words of a list can be made from some or all of a rack''s tiles? Returns word, in order,
however short. A ? is a blank, and letters in brackets are one tile, as in [qu]. Case is ignored,
and letters compare by the list''s own spelling. Any other sign, or an unknown list, is an error.
Example: select word from words_from_v1(''scowl'', ''aeinrst'')';
