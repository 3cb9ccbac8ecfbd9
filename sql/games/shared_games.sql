-- Each player's score beside each of these rivals', on the puzzles that both played. The game had
-- two versions on some days, so players whose own files give different answers are not paired.
create or replace macro _store.shared_games(rivals) as table (
    with games as (
        select
            player,
            puzzle_date,
            score,
            case when answer_source = 'file' then answer end as own_answer
        from wordle_games_v1
        where score is not null
    ),

    rival_games as (
        select * from games
        where player in (select unnest(rivals))
    )

    select
        own.player,
        other.player as rival,
        own.score,
        other.score as rival_score
    from games as own
    inner join rival_games as other on own.puzzle_date = other.puzzle_date
    where coalesce(own.own_answer = other.own_answer, true)
);
