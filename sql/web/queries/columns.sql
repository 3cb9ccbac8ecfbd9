-- The columns of every view and table, in order, under the name that the catalog gives it.
select
    concat_ws('.', nullif(schema_name, 'main'), table_name) as name,
    list([column_name, data_type, comment] order by column_index) as columns
from duckdb_columns()
where database_name = current_database() and schema_name != '_store' and not internal
group by all;
