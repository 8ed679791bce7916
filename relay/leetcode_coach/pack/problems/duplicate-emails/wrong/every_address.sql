SELECT DISTINCT email AS Email
FROM Person;
