create or replace view study_lists_v1 as

select
    words.study_name,
    words.pair_number,
    words.arm,
    words.word,
    _store.word_length(rules.spelling, words.word) as length,
    words.probability,
    words.mean_turns,
    words.prevalence,
    words.mean_paths,
    words.zipf,
    words.points,
    studies.is_synthetic
from _store.study_words as words
inner join _store.studies as studies on words.study_name = studies.study_name
left join _store.spellings as rules on studies.list_name = rules.list_name;

comment on view study_lists_v1 is
'Which words does a study teach? Two matched lists, with the numbers that they were matched on.
Keep it from the players. Key: study_name, pair_number, arm.';
comment on column study_lists_v1.study_name is 'The study.';
comment on column study_lists_v1.pair_number is 'The matched pair, from 1.';
comment on column study_lists_v1.arm is
'The list, a or b. Each is taught to half the players and is the control for the rest.';
comment on column study_lists_v1.word is 'The word, in lower case.';
comment on column study_lists_v1.length is 'Its number of letters.';
comment on column study_lists_v1.probability is
'Share of the run''s boards that held it when the study was designed.';
comment on column study_lists_v1.mean_turns is
'Changes of direction on its straightest path, averaged over boards that hold it.';
comment on column study_lists_v1.prevalence is
'Its prevalence. NULL where the norms lacked it or were not loaded.';
comment on column study_lists_v1.mean_paths is
'Paths that spell it, averaged over boards that hold it.';
comment on column study_lists_v1.zipf is
'Its Zipf frequency. NULL where wordfreq does not list it.';
comment on column study_lists_v1.points is 'What it scores.';
comment on column study_lists_v1.is_synthetic is
'True if the players were simulated: such rows say nothing about people.';
