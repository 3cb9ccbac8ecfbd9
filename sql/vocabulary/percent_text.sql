-- A share as people read it: 5.7%, or 0.031%.
create or replace macro _store.percent_text(share) as
case when share >= 0.01 then format('{:.1f}%', 100 * share) else format('{:.2g}%', 100 * share) end;
