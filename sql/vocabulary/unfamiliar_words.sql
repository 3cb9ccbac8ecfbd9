-- A list's words that count as unfamiliar, each with the evidence.
create or replace macro _store.unfamiliar_words(
    asked_list, known_list, share_limit, zipf_limit
) as table (
    select
        word,
        letters,
        singular,
        zipf,
        share_known,
        coalesce(evidence, 'the plural of an unfamiliar word') as evidence
    from _store.word_familiarity(asked_list, known_list, share_limit, zipf_limit)
    where not is_familiar
);
