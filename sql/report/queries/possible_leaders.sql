-- Which words could truly be on the most boards, allowing for sampling error?
select word from word_ranks_v1
where run_name = $run and best_rank = 1
order by probability desc, word asc;
