-- One of two findings if an interval lies all on one side of zero. No interval is no finding.
create or replace macro _store.verdict(ci_low, ci_high, if_below, if_above) as
case
    when ci_high < 0 then if_below
    when ci_low > 0 then if_above
    else 'too close to call'
end;
