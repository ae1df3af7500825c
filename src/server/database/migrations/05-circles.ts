export default `
-- The record is a Circle without its results, which are in circle_pasted and circle_round.
create table circle (
  id text primary key,
  owner text not null references player on delete cascade,
  source text not null,
  record jsonb not null,
  version integer not null default 0,
  zone text not null,
  play_from integer not null,
  results_from integer not null
);
create index on circle (owner);

create table circle_door (
  circle text primary key references circle on delete cascade,
  invite text unique,
  password text,
  has_password boolean not null default false
);

-- The row outlives the membership, so that past tables stay as they were.
create table circle_member (
  circle text not null references circle on delete cascade,
  player text not null references player on delete cascade,
  name text not null,
  is_in boolean not null,
  joined_at timestamptz not null,
  primary key (circle, player)
);
create index on circle_member (player);

-- Results from chats and corrections, a row for each puzzle, so that a policy can hold one back.
create table circle_pasted (
  circle text not null references circle on delete cascade,
  day date not null,
  game text not null,
  is_played_here boolean not null,
  results text not null,
  primary key (circle, day, game)
);

create table circle_round (
  circle text not null,
  player text not null references player on delete cascade,
  day date not null,
  game text not null,
  value integer,
  out_of integer,
  tags jsonb not null,
  is_final boolean not null,
  primary key (circle, day, game, player),
  foreign key (circle, player) references circle_member on update cascade on delete cascade
);
create index on circle_round (player, circle, day);

create table circle_range (
  circle text not null,
  player text not null references player on delete cascade,
  day date not null,
  low double precision not null,
  high double precision not null,
  primary key (circle, day, player),
  foreign key (circle, player) references circle_member on update cascade on delete cascade
);
create index on circle_range (player);

create table circle_bulletin (
  circle text not null,
  player text not null references player on delete cascade,
  token text not null unique,
  sent_until date not null,
  primary key (circle, player),
  foreign key (circle, player) references circle_member on update cascade on delete cascade
);
create index on circle_bulletin (player);

-- It ends with the session, so that a device's next user is not reminded of the last one's circle.
create table circle_reminder (
  circle text not null,
  player text not null references player on delete cascade,
  session text not null references session on delete cascade,
  endpoint text not null,
  p256dh text not null,
  auth text not null,
  sent_until date not null default '1970-01-01',
  primary key (circle, session),
  foreign key (circle, player) references circle_member on update cascade on delete cascade
);
create index on circle_reminder (player);
create index on circle_reminder (session);

create function is_in_circle(wanted text) returns boolean
language sql stable security definer set search_path from current
as $$ select exists (select from circle_member where circle = wanted and player = me() and is_in) $$;

-- The counted games that each member has played on a day.
create function circle_played(wanted text, on_day date) returns table (player text, games text[]) rows 10
language sql stable as $$
  select m.player, array(
    select r.game from circle_round r
    where r.player = m.player and r.circle = wanted and r.day = on_day
      and not c.record #> '{settings,off}' ? r.game order by r.game)
  from circle_member m join circle c on c.id = m.circle where m.circle = wanted and m.is_in $$;

-- The caller's circles as they stand at the moment in tessera.now. Without one, no day is open.
create function my_circles() returns table (circle text, today date, phase text, played text[]) rows 3
language sql stable security definer set search_path from current as $$
  select c.id, clock::date,
    case when extract(hour from clock) < c.play_from then 'quiet'
      when extract(hour from clock) >= c.results_from or not exists (
        select from circle_played(c.id, clock::date) where games = '{}') then 'results'
      else 'play' end,
    (select games from circle_played(c.id, clock::date) where player = me())
  from circle_member m join circle c on c.id = m.circle,
    timezone(c.zone, nullif(current_setting('tessera.now', true), '')::timestamptz) clock
  where m.player = me() and m.is_in $$;

-- Who has played, and no more.
create function circle_turnout(wanted text, on_day date) returns table (player text, games text[]) rows 10
language sql stable security definer set search_path from current
as $$ select * from circle_played(wanted, on_day) where is_in_circle(wanted) $$;

create policy members on circle for select to tessera_player using (is_in_circle(id));
create policy owner on circle_door for select to tessera_player
  using (exists (select from circle c where c.id = circle_door.circle and c.owner = me()));
create policy members on circle_member for select to tessera_player
  using (player = me() or is_in_circle(circle));

create policy shown on circle_pasted for select to tessera_player using (exists (
  select from my_circles() d where d.circle = circle_pasted.circle and (day < d.today
    or day = d.today and d.phase = 'results'
      and (game = any (d.played) or not is_played_here and d.played <> '{}'))));
create policy shown on circle_round for select to tessera_player using (exists (
  select from my_circles() d where d.circle = circle_round.circle and (day < d.today
    or day = d.today and d.phase = 'results' and game = any (d.played))));
-- A range hints at the answer, so even a past day's is only for those who have set their own.
create policy shown on circle_range for select to tessera_player using (2 = (
  select count(*) from circle_round r
  where r.circle = circle_range.circle and r.day = circle_range.day and r.game = 'margin'
    and r.player in (circle_range.player, me())));

create policy own on circle_round to tessera_player
  using (player = me()) with check (player = me() and is_in_circle(circle));
create policy own on circle_range to tessera_player
  using (player = me()) with check (player = me() and is_in_circle(circle));
create policy own on circle_bulletin to tessera_player
  using (player = me()) with check (player = me() and is_in_circle(circle));
create policy own on circle_reminder to tessera_player
  using (player = me()) with check (player = me() and is_in_circle(circle));

grant select on circle, circle_member, circle_pasted to tessera_player;
grant select (circle, invite, has_password) on circle_door to tessera_player;
grant select, insert, update (value, out_of, tags, is_final) on circle_round to tessera_player;
grant select, insert on circle_range to tessera_player;
grant select (circle, player, sent_until), insert, delete on circle_bulletin to tessera_player;
grant select (circle, player, session, endpoint), insert, delete on circle_reminder to tessera_player`;
