-- The plural that only adds an ending. NULL for a language with no such rule here.
create or replace macro _store.plain_plural(singular, language_code) as
singular || case regexp_extract(lower(language_code), '^[a-z]+')
    when 'en' then case when regexp_matches(singular, '([sxz]|[cs]h)$') then 'es' else 's' end
    when 'es' then case when regexp_matches(singular, '[aeiouáéíóú]$') then 's' else 'es' end
    when 'fr' then case when not regexp_matches(singular, '[sxz]$') then 's' end
    when 'pt' then case when regexp_matches(singular, '[aeiouáâãéêíóôú]$') then 's' end
end;
