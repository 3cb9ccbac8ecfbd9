-- Compared letters as people write them: `spelling.spelt_out`.
create or replace macro _store.spelt_out(letters) as
replace(letters, 'ꞕ', 'cʼh');
