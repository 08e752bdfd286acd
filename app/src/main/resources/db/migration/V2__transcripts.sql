create table transcript (
    fixture_id  bigint  not null primary key references fixture (id) on delete cascade,
    left_entry  integer not null,
    right_entry integer not null,
    winner      integer not null,
    -- The file as it was uploaded.
    content     bytea   not null
);
