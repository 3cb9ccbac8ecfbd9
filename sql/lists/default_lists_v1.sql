create or replace view default_lists_v1 as

-- Replacing a list loads it again, so its place in line is that of its name's first load.
with candidates as (
    select
        case when lists.kind = 'wordle_answers' then 'wordle' else 'dictionary' end as role,
        lists.list_name,
        min(loads.load_number) as first_load_number
    from _store.lists as lists
    left join _store.loads as loads
        on
            lists.list_name = loads.target
            and loads.command in ('ingest dictionary', 'ingest query', 'ingest wordle')
    where lists.kind in ('dictionary', 'query', 'wordle_answers')
    group by all
)

select
    candidates.role,
    candidates.list_name,
    chosen.list_name is not null as is_chosen,
    count(*) over (partition by candidates.role) as list_count
from candidates
left join _store.default_lists as chosen using (role, list_name)
qualify
    row_number() over (
        partition by candidates.role
        order by
            is_chosen desc,
            candidates.role = 'wordle' and candidates.list_name = 'wordle' desc,
            candidates.first_load_number asc
    ) = 1;

comment on view default_lists_v1 is
'Which list does a command use when none is named? One row per role that some list can fill. Unless
`wordwh use` has chosen another, it is the list that was loaded first, or for Wordle the one named
wordle. Key: role.';
comment on column default_lists_v1.role is 'dictionary or wordle.';
comment on column default_lists_v1.list_name is 'The list.';
comment on column default_lists_v1.is_chosen is 'Whether it was chosen with `wordwh use`.';
comment on column default_lists_v1.list_count is 'The lists that could fill this role.';
