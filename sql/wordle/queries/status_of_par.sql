-- Par, as `status` shows it.
select
    'par' as kind,
    'par' as name,
    count(*) as count,
    'words' as unit,
    'synthetic: ' || max(game_count) || ' games of an everyday player for each' as detail
from answer_par_v1
having count(*) > 0;
