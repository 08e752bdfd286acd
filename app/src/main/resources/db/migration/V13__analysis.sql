-- Null for a person, and for the computer of 1.0.0, which goes on as a beginner.
alter table game_seat add column level varchar(20);

-- One side of an analysed match. Derived from its game or its transcript, and worked out again by each new engine.
create table performance (
    fixture_id bigint not null references fixture (id) on delete cascade,
    entry_number integer not null,
    source varchar(40) not null,
    engine varchar(40) not null,
    decisions integer not null,
    error_rate double precision not null,
    primary key (fixture_id, entry_number)
);

create table public_error_rate (
    player_id bigint not null primary key references player (id) on delete cascade
);
