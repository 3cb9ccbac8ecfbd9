-- The forecast's features, word by word, in the order of the names in $features.
select value
from _store.forecast_features
order by word, list_position($features, feature);
