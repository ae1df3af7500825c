export default `
-- A place in one day's table, lowest (major, minor) first. On the board 'week' those are the days
-- without a win and the guesses in the wins; on 'ranked' they are the guesses and the seconds.
create table standing (
  player text not null references player on delete cascade,
  board text not null,
  day date not null,
  major integer not null,
  minor integer not null,
  primary key (player, board, day)
);
create index on standing (board, day, major, minor, player);

-- How many players share each score, so that a rank is a sum over scores, not a count of players.
create table standing_count (
  board text,
  day date,
  major integer,
  minor integer,
  players integer not null,
  primary key (board, day, major, minor)
);

create table board_member (player text primary key references player on delete cascade);

-- The guesses of a win, 0 for a miss, or null for a round that was played ahead of its day.
create table board_round (
  player text not null references player on delete cascade,
  day date not null,
  guesses integer,
  primary key (player, day)
);

create table ranked_word (day date primary key, word text not null);

create table ranked_game (
  player text not null references player on delete cascade,
  day date not null,
  guesses text[] not null,
  started_at timestamptz not null,
  seconds integer,
  primary key (player, day)
);

create policy own on standing to tessera_player using (player = me());
create policy own on board_member to tessera_player using (player = me());
create policy own on board_round to tessera_player using (player = me());
create policy own on ranked_game to tessera_player using (player = me());
grant select on standing, ranked_game to tessera_player;
grant select, insert, delete on board_member to tessera_player;
grant select, insert on board_round to tessera_player;

-- One statement in the order of the key, so that two callers cannot deadlock.
create function recount(gone standing[], added standing[]) returns void language plpgsql
as $$ begin
  insert into standing_count
  select board, day, major, minor, sum(change)
  from (select *, -1 as change from unnest(gone) union all select *, 1 from unnest(added)) changes
  group by 1, 2, 3, 4 having sum(change) <> 0 order by 1, 2, 3, 4
  on conflict (board, day, major, minor)
  do update set players = standing_count.players + excluded.players;
end $$;

create function leave_standings(who text) returns void language plpgsql
as $$ declare gone standing[]; begin
  perform from player where id = who for update;
  with old as (delete from standing s where player = who returning s)
  select array_agg(s) into gone from old;
  perform recount(gone, null);
end $$;

-- A round counts in the seven tables that end on its day or after, so no job has to move the week on.
create function set_weeks(who text, since date) returns void language plpgsql
as $$ declare gone standing[]; added standing[]; begin
  perform from player where id = who for no key update;
  with old as (delete from standing s where player = who and board = 'week' returning s)
  select array_agg(s) into gone from old;
  with fresh as (
    insert into standing as s
    select who, 'week', day + ahead, 7 - count(nullif(guesses, 0)), sum(guesses)
    from board_member join board_round using (player), generate_series(0, 6) ahead
    where player = who and guesses is not null and day + ahead >= since
    group by day + ahead returning s)
  select array_agg(s) into added from fresh;
  perform recount(gone, added);
end $$;

create function set_my_weeks(since date) returns void
language plpgsql security definer set search_path from current
as $$ begin perform set_weeks(me(), since); end $$;

-- All that anyone may know of other players: the top of a table, and their own place in it.
-- A new day has no statistics and looks empty, so the planner is kept from reading all of it.
create function standings_of(wanted text, on_day date) returns json
language plpgsql stable security definer set search_path from current
set enable_seqscan = off set enable_bitmapscan = off
as $$ begin return (
  with top as (
    select * from standing where board = wanted and day = on_day
    order by major, minor, player limit 10),
  mine as materialized (select * from standing where player = me()),
  own as (select * from mine where board = wanted and day = on_day),
  shown as (
    select rank() over (order by major, minor) as rank, * from top
    union all
    select (
      select 1 + coalesce(sum(players), 0) from standing_count c
      where c.board = wanted and c.day = on_day and (c.major, c.minor) < (own.major, own.minor)), *
    from own where player not in (select player from top))
  select json_build_object(
    'players', (
      select coalesce(sum(players), 0) from standing_count where board = wanted and day = on_day),
    'rows', coalesce(json_agg(json_build_object(
      'rank', rank, 'name', (select name from player p where p.id = shown.player),
      'isMe', shown.player is not distinct from me(), 'major', major, 'minor', minor)
      order by rank, shown.player), '[]'))
  from shown);
end $$;

-- Adds each guess whose game is still as its player saw it, and gives each game as it then stands.
-- A null guess only reads. "place" is the major of a game that the guess ends. Players are taken in
-- order and the counts last, so that two calls cannot deadlock.
create function add_ranked_guesses(asked json, most_seconds integer)
returns table (n integer, played text[], took integer) language plpgsql
as $$ declare one record; added standing[]; entry standing; begin
  for one in select * from json_to_recordset(asked)
    as (n integer, who text, day date, earlier text[], guess text, place integer, moment timestamptz)
    order by who, day
  loop
    n := one.n;
    played := null;
    if one.guess is not null and one.earlier = '{}' then
      -- An account that has just been deleted must not fail the others' guesses.
      insert into ranked_game
      select id, one.day, array[one.guess], one.moment, case when one.place is not null then 0 end
      from player where id = one.who for key share
      on conflict do nothing returning guesses, seconds into played, took;
    elsif one.guess is not null then
      update ranked_game set guesses = guesses || one.guess, seconds = case when one.place is not null
        then greatest(0, floor(extract(epoch from one.moment - started_at))) end
      where player = one.who and day = one.day and guesses = one.earlier and seconds is null
      returning guesses, seconds into played, took;
    end if;
    if played is null then
      select guesses, seconds into played, took from ranked_game
      where player = one.who and day = one.day;
    elsif one.place is not null then
      -- All misses tie.
      entry := (one.who, 'ranked', one.day, one.place,
        case when one.place > cardinality(played) then 0 else least(took, most_seconds) end);
      added := added || entry;
    end if;
    return next;
  end loop;
  if added is not null then
    insert into standing select * from unnest(added);
    perform recount(null, added);
  end if;
end $$`;
