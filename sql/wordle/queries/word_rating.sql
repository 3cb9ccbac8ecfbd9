-- What `word` says of a word's letters as a first guess for one list.
select
    'as a first guess in ' || list_name as source,
    'rating' as fact,
    rating as value,
    null as low,
    null as high,
    format(
        '{}; rank {:,} among answers', if(is_answer, 'an answer', 'a guess'), rank_among_answers
    ) as note
from opener_rating_v1
where word = $word and method = 'arithmetic' and list_name = $answers;
