-- The bytes of the file's three headers and all its blocks, free ones included.
select
    block_size,
    used_blocks,
    3 * 4096 as header_size,
    header_size + block_size * total_blocks as full_size
from pragma_database_size()
where database_name = current_database();
