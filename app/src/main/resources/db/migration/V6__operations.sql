-- Counts the writes. A file that opens with fewer than were acknowledged has lost some.
create table revision (
    number bigint not null
);
insert into revision (number) values (0);

-- The rolls that came from an earlier seed, for a match that was restored from a backup.
alter table game add column rolls_before integer default 0 not null;

create index tournament_status on tournament (status);
