create or replace view loads_v1 as

select
    load_number,
    command,
    target,
    source,
    sha256,
    parameters,
    tool_version,
    loaded_at
from _store.loads;

comment on view loads_v1 is
'Where did everything come from? One row per load that changed the warehouse, kept even after its
target is dropped or replaced. Key: load_number.';
comment on column loads_v1.load_number is 'Counts the loads from 1, in order.';
comment on column loads_v1.command is 'The command that made the load.';
comment on column loads_v1.target is 'The name of what it made or changed.';
comment on column loads_v1.source is 'The path, address, query or list that it read.';
comment on column loads_v1.sha256 is
'SHA-256 of the source: of a file''s bytes, or of a list''s sorted words with a line feed after
each.';
comment on column loads_v1.parameters is 'The options that decided the result, as JSON.';
comment on column loads_v1.tool_version is 'The version of wordwh that made the load.';
comment on column loads_v1.loaded_at is 'When it was made, in UTC.';
