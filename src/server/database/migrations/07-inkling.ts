export default `
-- The chat model's guesses, under a digest of the clue. No table holds a clue's text.
create table inkling_reply (
  digest text not null,
  model text not null,
  guesses text not null,
  made_at timestamptz not null,
  primary key (digest, model)
);
create index on inkling_reply (made_at);

create table inkling_call (
  player text not null references player on delete cascade on update cascade,
  day date not null,
  calls integer not null,
  primary key (player, day)
);

create table inkling_call_total (
  day date primary key,
  calls integer not null
);

-- The solver is a digest that differs each day, so a row leads back to nobody.
create table inkling_solve (
  day date not null,
  solver text not null,
  length smallint not null,
  primary key (day, solver)
);

create policy own on inkling_call to tessera_player using (player = me());
grant select on inkling_call to tessera_player`;
