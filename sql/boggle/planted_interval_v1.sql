create or replace view planted_interval_v1 as

select
    list_name,
    edition,
    word,
    probability,
    -- greatest and least pass over a NULL, which would turn an unknown end into 0 or 1.
    case when probability is not null then greatest(0, probability - 1.96 * std_error) end
        as ci_low,
    case when probability is not null then least(1, probability + 1.96 * std_error) end as ci_high
from planted_probability_v1;

comment on view planted_interval_v1 is
'How far can a planted estimate be from the truth? One row per list, edition and word of
planted_probability_v1, with its 95% normal interval. Key: list_name, edition, word. Example: select
* from planted_interval_v1 order by probability desc limit 10';
comment on column planted_interval_v1.list_name is 'The word list.';
comment on column planted_interval_v1.edition is 'The edition.';
comment on column planted_interval_v1.word is 'The word, in lower case.';
comment on column planted_interval_v1.probability is
'The estimated probability that a board holds the word. NULL if no planting succeeded.';
comment on column planted_interval_v1.ci_low is
'The probability less 1.96 standard errors, and at least 0. It is for one word chosen beforehand.';
comment on column planted_interval_v1.ci_high is
'The probability plus 1.96 standard errors, and at most 1. 0 for an impossible word.';
