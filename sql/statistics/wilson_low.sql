-- The ends are a quadratic's roots. Their product gives the lower one with no cancellation.
create or replace macro _store.wilson_low(hits, n, z := 1.959963984540054::double) as
hits / n * hits / (n + z * z) / _store.wilson_high(hits, n, z := z);
