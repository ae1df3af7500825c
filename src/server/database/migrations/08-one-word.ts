export default `
create table one_word_prepared (
  circle text not null,
  player text not null references player on delete cascade,
  answer text not null,
  clue text not null,
  primary key (circle, player),
  foreign key (circle, player) references circle_member on update cascade on delete cascade
);
create index on one_word_prepared (player);

create table one_word_day (
  circle text not null,
  day date not null,
  player text not null references player on delete cascade,
  clue text not null,
  primary key (circle, day),
  foreign key (circle, player) references circle_member on update cascade on delete cascade
);
create index on one_word_day (player);

-- Each player's word of a day: a guess, or for the setter the answer.
create table one_word_entry (
  circle text not null,
  day date not null,
  player text not null references player on delete cascade,
  word text not null,
  is_accepted boolean not null default false,
  primary key (circle, day, player),
  foreign key (circle, day) references one_word_day on delete cascade,
  foreign key (circle, player) references circle_member on update cascade on delete cascade
);
create index on one_word_entry (player);

create policy own on one_word_prepared for select to tessera_player using (player = me());
create policy members on one_word_day for select to tessera_player using (is_in_circle(circle));
create policy shown on one_word_entry for select to tessera_player using (player = me() or exists (
  select from my_circles() d, one_word_day w
  where d.circle = one_word_entry.circle and w.circle = d.circle and w.day = one_word_entry.day
    and (w.day < d.today or w.player = me() or d.phase = 'results' and exists (
      select from circle_round r
      where r.circle = w.circle and r.day = w.day and r.game = 'one-word' and r.player = me()))));
grant select on one_word_prepared, one_word_day, one_word_entry to tessera_player`;
