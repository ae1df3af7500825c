export default `
-- Pages seldom clash, and a plain insert costs less than one that looks for a clash first.
create or replace function append_pages(lines text, results json, channel text, notice text)
returns text[] language plpgsql set plan_cache_mode = force_generic_plan as $$
declare clashes text[] := '{}'; begin
  begin
    insert into room_page select f[1], f[2]::integer, f[3]::boolean, f[4]::bigint, f[5]
    from (select string_to_array(line, chr(9)) as f from string_to_table(lines, chr(10)) line offset 0) offered;
  exception when unique_violation then
    with offered as (
      select string_to_array(line, chr(9)) as f from string_to_table(lines, chr(10)) line
    ), stored as (
      insert into room_page select f[1], f[2]::integer, f[3]::boolean, f[4]::bigint, f[5] from offered
      on conflict do nothing returning room
    )
    select array(select f[1] from offered where f[1] not in (select room from stored)) into clashes;
  end;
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
end $$`;
