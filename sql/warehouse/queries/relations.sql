-- The public views, and the views and tables that the user has made.
with relations as (
    select
        database_name,
        schema_name,
        view_name as name,
        'view' as kind,
        comment
    from duckdb_views()
    where not internal
    union all
    select
        database_name,
        schema_name,
        table_name as name,
        'table' as kind,
        comment
    from duckdb_tables()
)

select
    name,
    kind,
    comment,
    null as parameters,
    schema_name
from relations
where database_name = current_database() and schema_name != '_store';
