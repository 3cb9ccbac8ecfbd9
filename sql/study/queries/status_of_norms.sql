-- The prevalence norms, as `status` shows them.
select
    'norms' as kind,
    'prevalence' as name,
    count(*) as count,
    'words' as unit,
    'Brysbaert et al. (2019)' as detail
from word_prevalence_v1
having count(*) > 0;
