-- What `word` says of a word's letters as a first guess for one list. It is the word's arithmetic
-- row of opener_rating_v1, without the three other means, which take most of that view's time.
with rated as materialized (
    select
        means.list_name,
        means.word,
        means.arithmetic as rating,
        answers.word is not null as is_answer
    from _store.opener_means as means
    left join _store.list_words as answers
        on means.list_name = answers.list_name and means.word = answers.word
    where means.list_name = $answers
)

select
    'as a first guess in ' || asked.list_name as source,
    'rating' as fact,
    asked.rating as value,
    null as low,
    null as high,
    format(
        '{}; rank {:,} among answers',
        if(asked.is_answer, 'an answer', 'a guess'),
        1 + count(*) filter (where rivals.is_answer and rivals.rating > asked.rating)
    ) as note
from rated as asked
cross join rated as rivals
where asked.word = $word
group by asked.list_name, asked.rating, asked.is_answer;
