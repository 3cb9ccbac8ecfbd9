-- What `word` says of a word's chance and worth in one run.
select
    'run ' || worth.run_name as source,
    unnest(['probability', 'points', 'opportunity']) as fact,
    unnest([worth.probability, worth.points, worth.opportunity]) as value,
    unnest([chance.wilson_low, null, worth.opportunity_low]) as low,
    unnest([chance.wilson_high, null, worth.opportunity_high]) as high,
    unnest([
        format('on {:,} of {:,} boards; 95% interval', chance.hit_count, chance.board_count),
        format('{} letters', worth.length),
        'points a board' || if(worth.is_frontier, '; on the frontier', '')
    ]) as note
from opportunity_v1 as worth
inner join board_probability_v1 as chance
    on worth.run_name = chance.run_name and worth.word = chance.word
where worth.word = $word and worth.run_name = $run;
