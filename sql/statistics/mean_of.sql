-- The mean of values below a million. It sums decimals, so the order of the rows does not matter.
create or replace macro _store.mean_of(x) as
sum(x::decimal(18, 12))::double / count(x);
