export default `
create table room (
  code text collate "C" primary key,
  game text not null,
  opened_at timestamptz not null,
  -- Its log has gone. The row stays for a while, so that its link can say so.
  is_cleared boolean not null default false
);

-- A room's log. It holds answers, so no player may read it. It has no foreign key, whose check
-- would cost a lock for each move.
create table room_page (
  room text collate "C" not null,
  number integer not null,
  -- The room can be replayed from this page on.
  opens boolean not null,
  at bigint not null,
  entries text not null,
  primary key (room, number)
);

-- The log names seats, not accounts, so a guest who signs in keeps their seat.
create table room_seat (
  room text collate "C" not null references room on delete cascade,
  player text not null references player on delete cascade,
  seat text not null,
  primary key (room, player)
);
create index on room_seat (player);

create table room_result (
  player text not null references player on delete cascade,
  room text not null,
  round integer not null,
  game text not null,
  puzzle text not null,
  at bigint not null,
  keepsake text not null,
  is_collected boolean not null default false,
  primary key (player, room, round)
);

create table room_wait (
  player text not null references player on delete cascade,
  game text not null,
  name text not null,
  since timestamptz not null,
  seen_at timestamptz not null,
  room text collate "C",
  primary key (player, game)
);

-- Those who allow challenges.
create table room_name (player text primary key references player on delete cascade, name text not null);
create unique index on room_name (lower(name));

create table room_challenge (
  id text not null unique,
  game text not null,
  challenger text not null references player on delete cascade,
  challenged text not null references player on delete cascade,
  challenger_name text not null,
  challenged_name text not null,
  status text not null,
  expires_at timestamptz not null,
  room text,
  primary key (challenger, challenged, game),
  check (challenger <> challenged)
);
create index on room_challenge (challenged);

-- Runs for every commit of moves, and a function keeps its plans. A page is a line and a column a
-- tab, which JSON never holds. It gives the rooms whose page numbers were taken already.
create function append_pages(lines text, results json, channel text, notice text) returns text[]
language plpgsql set plan_cache_mode = force_generic_plan as $$ declare clashes text[]; begin
  with offered as (
    select string_to_array(line, chr(9)) as f from string_to_table(lines, chr(10)) line
  ), stored as (
    insert into room_page select f[1], f[2]::integer, f[3]::boolean, f[4]::bigint, f[5] from offered
    on conflict do nothing returning room
  )
  select array(select f[1] from offered where f[1] not in (select room from stored)) into clashes;
  if json_array_length(results) > 0 then
    insert into room_result
    select player, room, round, game, puzzle, at, keepsake
    from json_to_recordset(results)
      as r (room text, seat text, round integer, puzzle text, at bigint, keepsake text)
    join room_seat using (room, seat) join room on code = room
    where room <> all(clashes) on conflict do nothing;
  end if;
  perform pg_notify(channel, notice);
  return clashes;
end $$;

create policy own on room_seat to tessera_player using (player = me());
create policy own on room_result to tessera_player using (player = me());
create policy own on room_wait to tessera_player using (player = me());
create policy own on room_name to tessera_player using (player = me());
create policy party on room_challenge for select to tessera_player
  using (me() in (challenger, challenged));
create policy withdraw on room_challenge for delete to tessera_player
  using (challenger = me() and status = 'pending');
grant select on room_seat to tessera_player;
grant select, update (is_collected) on room_result to tessera_player;
grant select, delete on room_wait, room_challenge to tessera_player;
grant select, insert, update, delete on room_name to tessera_player`;
