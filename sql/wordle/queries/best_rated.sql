-- The ten openers that give most information.
select * exclude (list_name)
from opener_information_v1
where list_name = $name
order by entropy_bits desc, is_answer desc, word asc
limit 10;
