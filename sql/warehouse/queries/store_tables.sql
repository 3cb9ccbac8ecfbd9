-- wordwh's own tables, with the statements that would create them.
select
    table_name,
    sql
from duckdb_tables()
where database_name = current_database() and schema_name = '_store';
