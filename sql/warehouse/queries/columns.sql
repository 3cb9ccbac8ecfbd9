-- The columns of one view or table, in order.
select
    column_name,
    data_type,
    comment
from duckdb_columns()
where database_name = current_database() and schema_name = $schema_name and table_name = $name
order by column_index;
