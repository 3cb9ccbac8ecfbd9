-- What `find` shows of the words in `found`. The hooks are those of word_hooks_v1, looked up for
-- these words alone, since the view works them out for the whole list.
with listed as materialized (
    select * from _store.lettered_words
    where list_name = $list
),

chosen as materialized (
    select listed.* from listed
    semi join found on listed.word = found.word
),

fronts as (
    select
        chosen.word,
        string_agg(left(_store.hook_letters(listed.word, listed.letters), 1), '') as hooks
    from chosen
    inner join listed on chosen.letters = substring(listed.letters, 2)
    group by chosen.word
),

backs as (
    select
        chosen.word,
        string_agg(right(_store.hook_letters(listed.word, listed.letters), 1), '') as hooks
    from chosen
    inner join listed on chosen.letters = left(listed.letters, -1)
    group by chosen.word
)

select
    words.word,
    _store.spelt_out(_store.letter_set(fronts.hooks)) as front_hooks,
    _store.spelt_out(_store.letter_set(backs.hooks)) as back_hooks,
    list_extract($points_by_length, words.length) as points,
    words.zipf,
    chances.probability,
    chances.ci_low,
    chances.ci_high
from chosen
inner join words_v1 as words on chosen.word = words.word and words.list_name = $list
left join fronts on chosen.word = fronts.word
left join backs on chosen.word = backs.word
left join _store.best_chances($list, $run, $edition) as chances on chosen.word = chances.word
order by case when $longest_first then words.length end desc, words.word asc;
