-- What `word` says of a word in each estimate of these lists.
select
    format('estimate {}, {}', list_name, edition) as source,
    'probability' as fact,
    estimates.probability as value,
    intervals.ci_low as low,
    intervals.ci_high as high,
    coalesce('impossible: ' || estimates.why_impossible, 'planted; 95% interval') as note
from planted_probability_v1 as estimates
inner join planted_interval_v1 as intervals using (list_name, edition, word)
where word = $word and list_contains($lists, list_name)
order by list_name, edition;
