-- How alike are a study's two lists in each thing that they were matched on?
select
    covariate,
    pair_count,
    mean_a,
    mean_b,
    standardised_difference,
    is_balanced
from study_balance_v1
where study_name = $study and pair_count > 0
order by covariate;
