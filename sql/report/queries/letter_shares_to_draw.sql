-- Each common letter's share of the list, and of ordinary text where that is known.
with shares as (
    select
        letter,
        list_rank,
        unnest(['This list', 'Ordinary text']) as counted_in,
        unnest([list_share, language_share]) as share
    from letter_vs_language_v1
    where list_name = $list
    qualify row_number() over (order by list_rank, letter) <= $most_letters
)

select
    letter,
    counted_in,
    share
from shares
where share is not null
order by list_rank asc, letter asc, counted_in desc;
