create or replace macro compare_players_v1(a, b) as table (
    with asked as (
        select
            a::varchar as name_a,
            b::varchar as name_b
    ),

    named as (
        select
            any_value(player) filter (where lower(name) = lower(name_a)) as player_a,
            any_value(player) filter (where lower(name) = lower(name_b)) as player_b,
            name_a,
            name_b
        from asked
        left join _store.player_names on true
        group by name_a, name_b
    ),

    compared as (
        select
            count(*) as game_count,
            _store.mean_of(score - rival_score) as difference,
            _store.mean_reach(score - rival_score) as reach,
            _store.mean_of(score) as mean_a,
            _store.mean_of(rival_score) as mean_b,
            count(*) filter (where score < rival_score) as ahead_count,
            count(*) filter (where score > rival_score) as behind_count
        from _store.shared_games((select [player_b] from named))
        where player = (select player_a from named)
    )

    select
        game_count,
        difference,
        _store.clamped(difference - reach, -6, 6) as ci_low,
        _store.clamped(difference + reach, -6, 6) as ci_high,
        case
            when game_count = 0 then 'no shared puzzle'
            else _store.verdict(ci_low, ci_high, 'ahead', 'behind')
        end as verdict,
        mean_a,
        mean_b,
        ahead_count,
        behind_count
    from named
    cross join compared
    where
        case
            when name_a is null or name_b is null then false
            when player_a is not null and player_b is not null then true
            else error(format(
                'compare_players_v1: no player is named "{}". player_names_v1 lists them.',
                case when player_a is null then name_a else name_b end
            ))
        end
);

comment on macro table compare_players_v1 is -- noqa: PRS
'Is player a ahead of player b? One row, on the game_count puzzles that both played, with a loss as
7. difference is mean_a less mean_b, so below 0 a took fewer guesses. ci_low and ci_high are its 95%
interval, NULL for one puzzle. verdict says of a: ahead, behind, too close to call or no shared
puzzle. a took fewer guesses on ahead_count of the puzzles, and more on behind_count. No row if a name is
NULL. Example: select * from compare_players_v1((select min(player) from wordle_players_v1), (select
max(player) from wordle_players_v1))';
