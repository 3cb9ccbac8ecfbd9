-- A word's chance on a board, with its interval, as people read it.
create or replace macro _store.how_often(chance, low, high) as
concat(
    'on ', _store.percent_text(chance), ' of boards (95% interval ',
    _store.percent_text(low), ' to ', _store.percent_text(high), ')'
);
