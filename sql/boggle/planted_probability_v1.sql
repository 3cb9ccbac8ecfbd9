create or replace view planted_probability_v1 as

select
    estimated.list_name,
    estimated.edition,
    words.word,
    estimated.why_impossible is null as is_possible,
    estimated.probability,
    estimated.std_error,
    estimated.expected_paths,
    coalesce(scores.points, 0) * estimated.probability as opportunity,
    estimates.seed,
    estimated.sample_count,
    words.length,
    estimated.why_impossible
from _store.estimate_words as estimated
inner join _store.estimates as estimates
    on estimated.list_name = estimates.list_name and estimated.edition = estimates.edition
inner join _store.measured_words as words
    on estimated.list_name = words.list_name and estimated.word_id = words.word_id
left join _store.edition_points as scores
    on estimated.edition = scores.edition and words.length = scores.length;

comment on view planted_probability_v1 is
'How likely is any word, however rare, to be on a random board? One row per list, edition and word,
from `wordwh estimate`, which plants the word on a path and rolls the other dice. Key: list_name,
edition, word. Example: select list_name, edition, word, probability, std_error from
planted_probability_v1 where length = 8 order by probability desc limit 10';
comment on column planted_probability_v1.list_name is 'The word list.';
comment on column planted_probability_v1.edition is 'The edition.';
comment on column planted_probability_v1.word is 'The word, in lower case.';
comment on column planted_probability_v1.is_possible is 'Whether any board can score the word.';
comment on column planted_probability_v1.probability is
'The estimated probability that a board holds the word. Exactly 0 if it is impossible. NULL if it is
possible, but so nearly fills a large grid that no planting succeeded.';
comment on column planted_probability_v1.std_error is
'Standard error of that estimate. NULL where the probability is.';
comment on column planted_probability_v1.expected_paths is
'The exact mean number of paths that spell it on a board. NULL on a grid of more than 16 cells.';
comment on column planted_probability_v1.opportunity is 'The word''s points times its probability.';
comment on column planted_probability_v1.seed is 'The seed of the planted boards.';
comment on column planted_probability_v1.sample_count is
'Planted boards behind the estimate. 0 if the word is impossible.';
comment on column planted_probability_v1.length is 'Letters in the word.';
comment on column planted_probability_v1.why_impossible is
'Why no board can score the word. NULL if one can.';
