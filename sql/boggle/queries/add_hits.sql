-- Adds the staged counts of boards to a run's totals by word.
update _store.run_word_totals as totals
set hit_count = totals.hit_count + _hits.hit_count
from _hits
where totals.run_id = $run_id and totals.word_id = _hits.word_id;
