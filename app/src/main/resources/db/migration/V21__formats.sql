-- A club's own formats, each as the file that it would download.
create table saved_format (
    name varchar(100) primary key,
    terms varchar(16000) not null
);

-- How the club opens its games, or empty until it has said.
alter table club add column opening varchar(20) default '' not null;

-- "Round 1" also took those who lost after a bye. That is now the first match, whose code is -2.
update tournament set planned = replace(planned, '"lastDroppingRound":1,', '"lastDroppingRound":-2,');
update tournament set settings = replace(settings, '"lastDroppingRound":1,', '"lastDroppingRound":-2,')
where not exists (select 1 from fixture where fixture.tournament_id = tournament.id and fixture.flight = 'MAIN');
