create or replace view player_names_v1 as

select
    name,
    player,
    name != player as is_former
from _store.player_names;

comment on view player_names_v1 is
'Who goes by which name? One row per name of a player of Wordle games or Boggle rounds. A study''s
players are apart, in study_players_v1. Key: name.';
comment on column player_names_v1.name is 'A name. Its case and spacing do not matter in a file.';
comment on column player_names_v1.player is 'The player that it stands for.';
comment on column player_names_v1.is_former is 'Whether it is from before a rename or a merge.';
