-- Each study, as `status` shows it.
select
    'study' as kind,
    study_name as name,
    player_count as count,
    if(is_synthetic, 'synthetic players', 'players') as unit,
    format(
        '{:,} of {:,} rounds played, {}',
        played_round_count,
        round_count,
        if(is_fitted, 'fitted', 'not fitted')
    ) as detail
from studies_v1
order by study_name;
