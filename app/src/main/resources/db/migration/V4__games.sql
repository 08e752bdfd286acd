create table game (
    id          varchar(24)              not null primary key,
    options     varchar(2000)            not null,
    status      varchar(20)              not null,
    dice_seed   varchar(128)             not null,
    -- The side that has thrown its opening die, while the other has not.
    thrown      varchar(5),
    -- Set for a tournament match.
    fixture_id  bigint references fixture (id) on delete cascade,
    opened_from varchar(64)              not null,
    updated_at  timestamp with time zone not null
);
create index game_fixture on game (fixture_id);

create table game_seat (
    game_id      varchar(24)  not null references game (id) on delete cascade,
    side         varchar(5)   not null,
    kind         varchar(20)  not null,
    name         varchar(100) not null,
    key_hash     varchar(64)  not null,
    entry_number integer      not null,
    dice_value   varchar(128) not null,
    primary key (game_id, side)
);

create table game_action (
    game_id varchar(24)  not null references game (id) on delete cascade,
    number  integer      not null,
    action  varchar(400) not null,
    primary key (game_id, number)
);
