export default `
-- Roles belong to the whole cluster, so another game's database may have made this one.
do $$ begin
  if not exists (select from pg_roles where rolname = 'tessera_player') then
    create role tessera_player nologin nobypassrls;
  end if;
exception when duplicate_object or unique_violation then null; end $$;
do $$ begin
  set local role tessera_player;
  reset role;
exception when insufficient_privilege then
  grant tessera_player to current_user;
end $$;

create function me() returns text language sql stable
  return nullif(current_setting('tessera.player', true), '');

create table secret (name text primary key, value text not null);

create table job (name text primary key, held_until timestamptz not null, is_done boolean not null);

-- The next five are the auth library's.
create table "user" (
  id text primary key,
  name text not null,
  email text not null unique,
  "emailVerified" boolean not null,
  image text,
  "createdAt" timestamptz not null default now(),
  "updatedAt" timestamptz not null default now()
);

create table session (
  id text primary key,
  "userId" text not null references "user" on delete cascade,
  token text not null unique,
  "expiresAt" timestamptz not null,
  "ipAddress" text,
  "userAgent" text,
  "createdAt" timestamptz not null default now(),
  "updatedAt" timestamptz not null
);
create index on session ("userId");

create table account (
  id text primary key,
  "userId" text not null references "user" on delete cascade,
  "accountId" text not null,
  "providerId" text not null,
  "accessToken" text,
  "refreshToken" text,
  "idToken" text,
  "accessTokenExpiresAt" timestamptz,
  "refreshTokenExpiresAt" timestamptz,
  scope text,
  password text,
  "createdAt" timestamptz not null default now(),
  "updatedAt" timestamptz not null
);
create index on account ("userId");
create index on account ("accountId");

create table verification (
  id text primary key,
  identifier text not null,
  value text not null,
  "expiresAt" timestamptz not null,
  "createdAt" timestamptz not null default now(),
  "updatedAt" timestamptz not null default now()
);
create index on verification (identifier);

create table passkey (
  id text primary key,
  "userId" text not null references "user" on delete cascade,
  name text,
  "publicKey" text not null,
  "credentialID" text not null,
  counter integer not null,
  "deviceType" text not null,
  "backedUp" boolean not null,
  transports text,
  aaguid text,
  "createdAt" timestamptz
);
create index on passkey ("userId");
create index on passkey ("credentialID");

-- What refers to a player goes with the account: into its export, and away when it is deleted.
create table player (id text primary key references "user" on delete cascade, name text not null);
create policy own on player to tessera_player using (id = me());
grant select, update (name) on player to tessera_player;

create table link_code (
  digest text primary key,
  "userId" text not null unique references "user" on delete cascade,
  session text not null references session on delete cascade,
  expires_at timestamptz not null
);

create function move_rows(tab text, col text, source text, target text) returns void language plpgsql
as $$ declare place tid; begin
  for place in execute format('select ctid from %s where %s = $1', tab, col) using source loop
    begin
      execute format('update %s set %s = $1 where ctid = $2', tab, col) using target, place;
    exception when integrity_constraint_violation then null; end;
  end loop;
end $$;

-- Every request asks this, and a function keeps its plan.
create function caller_of(wanted text)
returns table (id text, name text, session text, "isRecoverable" boolean) language plpgsql stable
as $$ begin return query
  select p.id, p.name, s.id, u."emailVerified"
    or exists (select from passkey k where k."userId" = u.id)
    or exists (select from account a where a."userId" = u.id)
  from session s join "user" u on u.id = s."userId" join player p on p.id = u.id
  where s.token = wanted and s."expiresAt" > now();
end $$`;
