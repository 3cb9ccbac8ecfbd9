create or replace view board_probability_v1 as

select
    words.run_name,
    words.word,
    words.length,
    totals.hit_count,
    words.board_count,
    totals.hit_count / words.board_count as probability,
    _store.wilson_low(totals.hit_count, words.board_count) as wilson_low,
    _store.wilson_high(totals.hit_count, words.board_count) as wilson_high,
    words.points
from _store.run_words as words
inner join _store.run_word_totals as totals
    on words.run_id = totals.run_id and words.word_id = totals.word_id
-- A word too short to score was never looked for, so its count is missing, not zero.
where words.points > 0 or totals.hit_count > 0;

comment on view board_probability_v1 is
'How often is a word on a random board? One row per run and word that is long enough to score, seen
or not. Key: run_name, word. Example: select run_name, word, probability, wilson_low, wilson_high
from board_probability_v1 order by probability desc limit 10';
comment on column board_probability_v1.run_name is 'The run.';
comment on column board_probability_v1.word is 'The word, in lower case.';
comment on column board_probability_v1.length is 'Letters in the word.';
comment on column board_probability_v1.hit_count is
'Boards on which at least one path spells the word.';
comment on column board_probability_v1.board_count is 'All the run''s boards: the denominator.';
comment on column board_probability_v1.probability is 'hit_count over board_count.';
comment on column board_probability_v1.wilson_low is
'Lower end of the 95% Wilson interval. It is for one word chosen beforehand, and covers well from
about five expected hits.';
comment on column board_probability_v1.wilson_high is
'Upper end of that interval. Above 0 even for a word that no board showed.';
comment on column board_probability_v1.points is 'What the word scores in the run''s edition.';
