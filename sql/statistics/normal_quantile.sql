-- The z that leaves this share above it. Exact for 2.5%, and otherwise within 0.0005 (Abramowitz
-- and Stegun, 26.2.23).
create or replace macro _store.normal_quantile(tail) as
case
    when tail = 0.025::double then 1.959963984540054::double
    else list_transform(
        [sqrt(-2 * ln(tail))],
        lambda t: t - (2.515517 + 0.802853 * t + 0.010328 * t * t)
        / (1 + 1.432788 * t + 0.189269 * t * t + 0.001308 * t * t * t)
    )[1]
end;
