-- The lambda only names the arguments: they are evaluated once, and may be subqueries.
create or replace macro wordle_clue_v1(guess, answer) as
list_transform(
    [[lower(nfc_normalize(guess)), lower(nfc_normalize(answer))]],
    lambda lowered: _store.wordle_clue(
        _store.without_final_forms(lowered[1]), _store.without_final_forms(lowered[2])
    )
)[1];

comment on macro wordle_clue_v1 is -- noqa: PRS
'Which clue does a guess get? One character per letter: g for green, y for yellow, b for grey. Greens
are marked first, then yellows from the left, while the answer has copies of the letter to spare.
Case is ignored, and a Greek or Hebrew final form is the same letter. For a list''s own rule, such as
folded accents or the Turkish I, pass both words through letters_v1. NULL if the words differ in
length or either is NULL. Example: select wordle_clue_v1(''added'', ''dread'')';
