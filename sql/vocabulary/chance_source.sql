-- Where a list's chances on a board come from: at most one row. A NULL run or edition leaves the
-- choice open. run_name is NULL where there is only an estimate.
create or replace macro _store.chance_source(asked_list, asked_run, asked_edition) as table (
    with sources as (
        select
            runs.list_name,
            runs.edition,
            runs.run_id,
            runs.run_name,
            runs.board_count,
            runs.origin = 'simulated' as is_rolled
        from _store.runs as runs
        where runs.board_count > 0

        union all by name

        select
            estimates.list_name,
            estimates.edition,
            true as is_rolled
        from _store.estimates as estimates
    )

    select
        sources.list_name,
        sources.edition,
        sources.run_id,
        sources.run_name,
        sources.board_count,
        -- Ingested boards need not be random rolls, so an estimate cannot stand in for them.
        sources.is_rolled and estimates.edition is not null as has_estimate
    from sources
    left join _store.estimates as estimates
        on sources.list_name = estimates.list_name and sources.edition = estimates.edition
    where
        sources.list_name = asked_list
        and (asked_run is null or sources.run_name = asked_run)
        and (asked_edition is null or sources.edition = asked_edition)
    -- Not `limit 1`, which DuckDB 2.0.1's optimiser drops when _store.best_chances joins this.
    qualify row_number() over (
        order by
            sources.is_rolled desc,
            sources.edition = 'new' desc,
            sources.board_count desc nulls last,
            sources.run_id asc, -- A second run of the same size changes nothing.
            sources.edition asc
    ) = 1
);
