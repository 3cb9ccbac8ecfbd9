-- The clue, for the compared letters of two words. The lambda only names them.
create or replace macro _store.wordle_clue(guess, answer) as
list_transform(
    [[guess, answer]],
    lambda pair: case
        when length(pair[1]) = length(pair[2])
            then array_to_string(list_transform(
                range(1, length(pair[1]) + 1),
                lambda place: _store.wordle_colour(pair[1], pair[2], place)
            ), '')
    end
)[1];
