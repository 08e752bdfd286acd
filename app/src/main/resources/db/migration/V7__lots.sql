-- The entries that owe their place in the bracket to a lot, between spaces. Null until the tournament is next saved.
alter table tournament add column through_by_lot varchar(8000);
