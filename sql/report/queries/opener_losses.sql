-- What does each opener lose to the best one of its mode? The leaders and the usual rivals.
with rivals as (
    select unnest($debated) as word
    union
    (
        select word from opener_information_v1
        where list_name = $list
        order by entropy_bits desc, word asc
        limit $informative
    )
),

played as (
    select
        opener,
        mode,
        mean_guesses,
        total_guesses,
        is_proven,
        is_weighted,
        opener in (select word from rivals) as is_rival,
        mean_guesses - min(mean_guesses) over (partition by mode) as extra_guesses,
        row_number() over (partition by mode order by mean_guesses, opener) as place,
        count(*) over (partition by mode) as overall_opener_count
    from strategies_v2
    where list_name = $list
),

-- The best is proven once every legal guess has a bound that is no lower.
beaten as (
    select
        bounds.mode,
        count(*) as opener_count
    from opener_bounds_v1 as bounds
    inner join played on bounds.mode = played.mode and played.place = 1
    where
        bounds.list_name = $list
        and (bounds.has_no_tree or bounds.lower_bound >= played.total_guesses)
    group by bounds.mode
),

legal as (
    select count(*) as overall_guess_count from opener_rating_v1
    where list_name = $list and method = 'arithmetic'
)

select
    played.*,
    100 * played.extra_guesses as extra_per_100_games,
    legal.overall_guess_count,
    coalesce(beaten.opener_count = legal.overall_guess_count, false) as overall_is_proven_best
from played
cross join legal
left join beaten on played.mode = beaten.mode
where played.is_rival or played.place <= $most - 6
order by played.mode desc, played.place asc;
