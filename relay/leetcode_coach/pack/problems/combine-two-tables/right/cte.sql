WITH places AS (SELECT personId, city, state FROM Address)
SELECT firstName, lastName, city, state
FROM Person p
LEFT JOIN places ON places.personId = p.personId;
