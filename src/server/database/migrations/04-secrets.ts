export default `
create table secret_puzzle (
  code text primary key,
  maker text not null references player on delete cascade,
  word text not null,
  sender text not null,
  hint text not null,
  any_letters boolean not null,
  made_at timestamptz not null
);
create index on secret_puzzle (maker);

create table secret_game (
  code text not null references secret_puzzle on delete cascade,
  player text not null references player on delete cascade,
  guesses text[] not null,
  status text not null,
  started_at timestamptz not null,
  primary key (code, player)
);
create index on secret_game (player);

-- Where a word pack's results gather. A seat is one player on one device, who needs no account.
create table pack_inbox (
  code text primary key,
  maker text not null references player on delete cascade,
  pack text not null
);
create index on pack_inbox (maker);

create table pack_result (
  code text not null references pack_inbox on delete cascade,
  seat text not null,
  name text not null,
  scores jsonb not null,
  primary key (code, seat)
);

create policy own on secret_puzzle to tessera_player using (maker = me());
create policy own on secret_game to tessera_player using (player = me());
create policy own on pack_inbox to tessera_player using (maker = me());
create policy own on pack_result to tessera_player using (code in (select code from pack_inbox));
grant select, insert, delete on secret_puzzle, pack_inbox to tessera_player;
grant select on secret_game, pack_result to tessera_player;

-- A maker sees who has played and how it went, and not what they typed.
create function players_of_secret(wanted text)
returns table (name text, status text, guesses integer, started_at timestamptz)
language sql stable security definer set search_path from current
as $$
  select p.name, g.status, cardinality(g.guesses), g.started_at
  from secret_puzzle s join secret_game g using (code) join player p on p.id = g.player
  where s.code = wanted and s.maker = me()
$$`;
