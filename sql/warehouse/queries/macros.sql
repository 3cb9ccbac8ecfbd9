-- The public macros, and the user's own.
select
    function_name as name,
    replace(function_type, '_', ' ') as kind,
    comment,
    parameters,
    schema_name
from duckdb_functions()
where database_name = current_database() and schema_name != '_store' and not internal;
