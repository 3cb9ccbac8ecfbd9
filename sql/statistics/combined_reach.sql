-- How far an interval for a difference reaches, from how far those of its two terms do, and the
-- correlation between the terms (the MOVER method).
create or replace macro _store.combined_reach(first_reach, second_reach, correlation) as
sqrt(pow(first_reach - second_reach, 2) + 2 * (1 - correlation) * first_reach * second_reach);
