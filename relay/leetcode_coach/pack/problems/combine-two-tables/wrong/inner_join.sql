SELECT p.firstName, p.lastName, a.city, a.state
FROM Person p
JOIN Address a ON a.personId = p.personId;
