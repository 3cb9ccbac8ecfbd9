-- Whether a fit to so few rounds owes much to its prior.
create or replace macro _store.leans_on_prior(round_count) as round_count < 10;
