-- Each list, as `status` shows it.
select
    'list' as kind,
    lists.list_name as name,
    lists.word_count as count,
    'words' as unit,
    concat_ws(
        ', ',
        lists.kind,
        lists.language,
        if(scorings.list_name is null, 'no wordfreq scores', 'with wordfreq scores')
    ) as detail
from word_lists_v1 as lists
left join _store.list_scorings as scorings on lists.list_name = scorings.list_name
order by name;
