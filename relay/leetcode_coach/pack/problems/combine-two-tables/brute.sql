SELECT p.firstName, p.lastName, a.city, a.state
FROM Person p, Address a
WHERE a.personId = p.personId
UNION ALL
SELECT firstName, lastName, NULL, NULL
FROM Person
WHERE personId NOT IN (SELECT personId FROM Address);
