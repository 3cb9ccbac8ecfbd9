-- Which word of each length, from seven letters up, has the highest estimated probability?
select
    length,
    word,
    probability,
    std_error
from planted_probability_v1
where list_name = $list and edition = $edition and probability > 0 and length >= 7
qualify row_number() over (partition by length order by probability desc, word asc) = 1
order by length;
