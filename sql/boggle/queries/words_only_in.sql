-- The words of one list that another lacks, as the lists store them.
select word from _store.list_words
where list_name = $name
except
select word from _store.list_words
where list_name = $other
order by word;
