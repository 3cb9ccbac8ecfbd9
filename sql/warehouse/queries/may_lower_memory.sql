-- Whether no other connection shares the memory limit, and it is above $byte_count.
select count = 1 and parse_formatted_bytes(current_setting('memory_limit')) > $byte_count
from duckdb_connection_count();
