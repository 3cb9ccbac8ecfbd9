-- Each weighted list, as `status` shows it.
select
    'weights' as kind,
    list_name as name,
    count(*) as count,
    'answers' as unit,
    format('the likeliest has a chance of {:.3g}', max(probability)) as detail
from word_weights_v1
group by list_name
order by name;
