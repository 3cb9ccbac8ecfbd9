-- The columns of each table in `_store`.
select
    table_name,
    list(column_name) as column_names
from duckdb_columns()
where
    database_name = current_database()
    and schema_name = '_store'
    and table_oid in (select table_oid from duckdb_tables())
group by table_name;
