-- The official rule: a word that counts for two players of one board on one occasion is crossed off
-- every list. Use it on rows of entries, in which a word counts at most once for each player.
create or replace macro _store.is_cancelled(does_count, occasion, board, word) as
does_count and count(*) filter (where does_count) over (partition by occasion, board, word) > 1;
