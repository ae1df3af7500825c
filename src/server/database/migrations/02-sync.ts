export default `
-- Locked by each sync that writes, so an account's changes are numbered in the order of commit.
create table record_total (
  player text primary key references player on delete cascade,
  last_seq bigint not null default 0,
  records integer not null default 0,
  bytes bigint not null default 0
);

-- The change is JSON kept as text, which holds any string and is sent on without being parsed.
create table record (
  player text not null references player on delete cascade,
  key text collate "C" not null,
  seq bigint not null,
  change text not null,
  primary key (player, key)
);
create index on record (player, seq);

create policy own on record_total to tessera_player using (player = me());
create policy own on record to tessera_player using (player = me());
grant select, insert, update on record_total, record to tessera_player`;
