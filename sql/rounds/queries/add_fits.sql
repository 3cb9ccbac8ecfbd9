-- Starts a fit for each list that these players have played with.
insert into _store.player_fits by name
select
    rounds.player,
    rounds.list_name,
    count(*) as round_count,
    min(editions.min_length) as min_length,
    rounds.list_name in (select scorings.list_name from _store.list_scorings as scorings)
        as has_zipf
from _store.played_rounds as rounds
inner join _store.editions as editions on rounds.edition = editions.edition
where rounds.player in (select unnest($players::varchar[]))
group by rounds.player, rounds.list_name;
