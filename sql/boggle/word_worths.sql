-- opportunity_v1 without its frontier. As a view of its own, not a CTE, it lets a query for one
-- word skip all the others.
create or replace view _store.word_worths as

select
    chance.run_name,
    chance.word,
    chance.length,
    chance.points,
    chance.hit_count,
    chance.probability,
    -- One division of whole numbers, so that equal opportunities are exactly equal.
    chance.points * chance.hit_count / chance.board_count as opportunity,
    chance.points * chance.wilson_low as opportunity_low,
    chance.points * chance.wilson_high as opportunity_high,
    words.zipf,
    words.is_unlisted,
    chance.hit_count >= 15 as is_plotted
from board_probability_v1 as chance
inner join _store.runs as runs on chance.run_name = runs.run_name
inner join words_v1 as words on runs.list_name = words.list_name and chance.word = words.word;
