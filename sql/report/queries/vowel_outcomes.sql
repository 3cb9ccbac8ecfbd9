-- How many words, paths and points do boards hold, by their number of vowels?
select * exclude (run_name) from vowel_outcomes_v1
where run_name = $run
order by target, vowel_count;
