-- A Greek or Hebrew letter is the same letter at the end of a word, whatever the list.
create or replace macro _store.without_final_forms(word) as
case when strlen(word) = length(word) then word else translate(word, 'ςךםןףץ', 'σכמנפצ') end;
