(SELECT firstName, lastName, city, state FROM Person JOIN Address USING (personId))
UNION ALL
(SELECT firstName, lastName, NULL, NULL FROM Person p
 WHERE NOT EXISTS (SELECT * FROM Address a WHERE a.personId = p.personId));
