-- A clue in letters, digits or pasted squares, as g, y and b. Slack and Discord copy a square as
-- its name, such as :large_green_square:. Spaces and invisible characters are dropped.
create or replace macro _store.wordle_plain_clue(clue) as
translate(
    regexp_replace(
        regexp_replace(
            regexp_replace(
                regexp_replace(
                    lower(clue),
                    '[\s\pZ\x{fe0e}\x{fe0f}\x{200b}-\x{200f}\x{2060}\x{feff}]', '', 'g'
                ),
                ':(large_)?(black|white)(_large|_medium|_small)*_square:', 'b', 'g'
            ),
            ':(large_)?(yellow|blue)(_large|_medium|_small)*_square:', 'y', 'g'
        ),
        ':(large_)?(green|orange)(_large|_medium|_small)*_square:', 'g', 'g'
    ),
    '0⬛⬜◼◻◾◽1🟨🟦2🟩🟧', 'bbbbbbbyyyggg'
);
