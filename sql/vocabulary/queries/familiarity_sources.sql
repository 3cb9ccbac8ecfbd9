-- What evidence is there on how familiar a list's words are?
select
    list_name in (select scorings.list_name from _store.list_scorings as scorings) as has_zipf,
    regexp_matches(language, '^en($|[-_])') as is_english,
    is_english and exists (select 1 from word_prevalence_v1) as has_norms
from _store.lists
where list_name = $list;
