-- One row.
create table club (
    name      varchar(100) not null,
    about     varchar(300) not null,
    logo      bytea,
    logo_type varchar(20)  not null
);
insert into club (name, about, logo_type) values ('', '', '');
