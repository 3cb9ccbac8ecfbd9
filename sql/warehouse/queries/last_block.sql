-- The last block of the file that holds part of this table or of the catalog.
with blocks as (
    select unnest(list_append(additional_block_ids, block_id)) as block_id
    from pragma_storage_info($name)
    union all
    select block_id from pragma_metadata_info()
)

select max(block_id) as block_id
from blocks;
