-- Why wordle_candidates_v1 cannot take these guesses' letters and clues, or NULL if it can.
create or replace macro _store.wordle_turns_fault(guesses, clues) as
case
    when coalesce(len(guesses) != len(clues), true)
        then 'wordle_candidates_v1 takes a list of guesses and a list with one clue for each.'
    when
        list_bool_or(list_transform(
            list_zip(guesses, clues),
            lambda turn: regexp_replace(_store.wordle_plain_clue(turn[2]), '[gyb]', 'b', 'g')
            is distinct from coalesce(repeat('b', length(turn[1])), '?')
        ))
        then 'wordle_candidates_v1 takes clues with g, y or b for each letter of the guess.'
end;
