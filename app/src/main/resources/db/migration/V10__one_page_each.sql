-- A person's link for every event. Those in personal_link are each for one tournament, and no more are made.
create table person_link (
    token_hash varchar(64) not null primary key,
    player_id bigint not null references player (id),
    -- With the data folder's key, which no backup holds, this gives the link again.
    salt varchar(24) not null,
    -- Set when someone got it by signing up for that tournament, on nobody's word but their own. It lasts as their entry does.
    signed_up_for bigint references tournament (id) on delete cascade
);
create index person_link_player on person_link (player_id);

-- Being here, or having stepped out, is said once a day for all events. Of attendance, only the payments are still read.
create table presence (
    club_day date not null,
    player_id bigint not null references player (id),
    mark varchar(20) not null,
    primary key (club_day, player_id, mark)
);
insert into presence (club_day, player_id, mark)
select distinct tournament.held_on, attendance.player_id, attendance.mark
from attendance join tournament on tournament.id = attendance.tournament_id
where attendance.mark <> 'PAID';
