-- Whether games have answers to measure against par, and par is not stored yet.
select
    not exists (select 1 from _store.par_games)
    and exists (
        select 1 from _store.answered_games
        where answer is not null
    ) as lacks_par;
