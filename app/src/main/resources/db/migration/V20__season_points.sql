-- A scoring may now hold a whole table of places.
alter table season alter column scoring set data type varchar(1000000);

-- What an event's season points are multiplied by. It is text, which stays exact in a backup. An event without a row weighs 1.
create table event_weight (
    tournament_id bigint primary key references tournament (id) on delete cascade,
    weight        varchar(20) not null
);
