SELECT person_name
FROM Queue
WHERE turn = (SELECT MAX(turn) FROM Queue a WHERE (SELECT SUM(weight) FROM Queue b WHERE b.turn <= a.turn) <= 1000);
