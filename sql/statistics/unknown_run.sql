-- The message for two runs' names, of which at least one is unknown.
create or replace macro _store.unknown_run(one_name, other_name) as (
    with missing as (
        select unnest([one_name, other_name]) as run_name
        except
        select run_name from _store.runs
    )

    select
        format(
            'no run is named "{}". The runs are: {}.',
            coalesce(min(missing.run_name), 'NULL'),
            (select coalesce(string_agg(runs.run_name, ', '), 'none') from _store.runs)
        )
    from missing
);
