-- Which three pairs of different neighbours are commonest, and which three doubled letters?
select
    letter || next_letter as pair,
    letter = next_letter as is_doubled,
    occurrence_count
from letter_pairs_v1
where list_name = $list and occurrence_count > 0
qualify
    row_number() over (partition by is_doubled order by occurrence_count desc, pair asc) <= 3
order by occurrence_count desc, pair asc;
