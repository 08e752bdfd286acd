-- The XGID that a game against the computer was set up from, or empty.
alter table game add column start_position varchar(100) default '' not null;

-- The cube's part of an error rate. Every match is analysed again, which fills them.
alter table performance add column cube_decisions integer default 0 not null;
alter table performance add column cube_loss double precision default 0 not null;

-- A match that is being typed in. It has no key to its fixture, so that no Undo or new draw takes the typing away.
create table recording (
    id           varchar(24)              not null primary key,
    options      varchar(2000)            not null,
    lines        varchar(200000)          not null,
    left_name    varchar(100)             not null,
    right_name   varchar(100)             not null,
    match_number bigint,
    -- Who was in that match, since a new draw or a correction can give it to others.
    entries      varchar(40)              not null,
    player_id    bigint references player (id) on delete cascade,
    updated_at   timestamp with time zone not null
);

-- A player's own match. One that is being played on screen has its game, and no moves yet.
create table kept_match (
    id           varchar(24)              not null primary key,
    player_id    bigint                   not null references player (id) on delete cascade,
    kept_at      timestamp with time zone not null,
    game_id      varchar(24) references game (id) on delete cascade,
    left_name    varchar(100)             not null,
    right_name   varchar(100)             not null,
    score        varchar(20)              not null,
    -- A .mat file without the names.
    moves        varchar(500000)          not null,
    own_side     varchar(5),
    -- The version that worked out the figures, or empty.
    engine       varchar(40)              not null,
    plays        integer                  not null,
    cubes        integer                  not null,
    checker_loss double precision         not null,
    cube_loss    double precision         not null
);
create index kept_match_player on kept_match (player_id);
