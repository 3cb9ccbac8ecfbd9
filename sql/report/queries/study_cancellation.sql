-- How often were finds cancelled, and how often would independent opponents cancel them?
select
    sitting,
    is_taught,
    found_count,
    observed_share,
    predicted_share,
    excess_std_error,
    is_synthetic
from study_cancellation_v1
where study_name = $study and predicted_share is not null
order by sitting desc, is_taught desc;
