-- The text whose first and last letters are shown as hooks: the stored word, unless its letters do
-- not line up with the compared ones, as those of aß do not if ß is ss.
create or replace macro _store.hook_letters(word, letters) as
case when length(word) = length(letters) then word else letters end;
