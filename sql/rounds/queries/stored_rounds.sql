-- These players' rounds on these boards, each with its entries.
with wanted as (
    select *
    from _store.played_rounds
    where
        player in (select unnest($players::varchar[]))
        and board in (select unnest($boards::varchar[]))
),

entered as (
    select
        round_id,
        list(struct_pack(word, seconds, verdict, points)) as entries
    from _store.played_entries
    where round_id in (select wanted.round_id from wanted)
    group by round_id
)

select
    wanted.*,
    entered.entries
from wanted
left join entered on wanted.round_id = entered.round_id
order by wanted.round_id;
