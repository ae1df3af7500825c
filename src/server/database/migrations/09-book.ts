export default `
-- A wager outlives its circle and its pick, so that the stake can come back.
create table wager (
  id text primary key,
  player text not null references player on delete cascade,
  circle text references circle on delete set null,
  day date not null,
  pick text references player on delete set null,
  stake integer not null,
  tenths integer not null,
  at bigint not null,
  payout integer,
  settled_at bigint
);
create index on wager (player, day);
create index on wager (circle);
create index on wager (pick);
create index on wager (day) where payout is null;

create policy own on wager for select to tessera_player using (player = me());
grant select on wager to tessera_player;

-- A member's own record of one of the two settings that stand beside their name.
create function flair_of(wanted text, member text, setting text) returns text
language sql stable security definer set search_path from current as $$
  select substring(change from '"data":"([a-z0-9]{1,20})"') from record
  where player = member and key = 'setting/' || setting and setting in ('title', 'stars')
    and is_in_circle(wanted)
    and exists (select from circle_member where circle = wanted and player = member and is_in) $$`;
