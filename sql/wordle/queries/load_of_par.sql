-- How the stored par was made. No row if there is none.
select
    sha256,
    parameters
from _store.loads
where load_number = (select max(games.load_number) from _store.par_games as games);
