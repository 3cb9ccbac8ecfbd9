-- How much does teaching a word change the chance of finding it, in each sitting?
select * from study_effect_v1
where study_name = $study
order by outcome desc;
