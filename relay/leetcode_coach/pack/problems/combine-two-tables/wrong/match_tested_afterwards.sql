SELECT p.firstName, p.lastName, a.city, a.state
FROM Person p
LEFT JOIN Address a ON TRUE
WHERE a.personId = p.personId;
