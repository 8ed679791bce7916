SELECT p.firstName, p.lastName, a.city, a.state
FROM Address a
LEFT JOIN Person p ON a.personId = p.personId;
