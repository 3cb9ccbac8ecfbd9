-- Code point by code point, as tiles are read. DuckDB's reverse keeps a mark with its letter.
create or replace macro _store.backwards(letters) as
array_to_string(list_reverse(string_split(letters, '')), '');
