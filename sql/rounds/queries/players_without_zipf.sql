-- The players who were fitted before their list had Zipf scores.
select distinct fits.player
from _store.player_fits as fits
inner join _store.list_scorings as scorings on fits.list_name = scorings.list_name
where not fits.has_zipf;
