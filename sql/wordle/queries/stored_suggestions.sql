-- Every first guess, with the columns that `wordle next` shows.
select
    word,
    is_answer as could_win,
    entropy_bits,
    expected_remaining,
    largest_group,
    group_count
from opener_information_v1
where list_name = $name;
