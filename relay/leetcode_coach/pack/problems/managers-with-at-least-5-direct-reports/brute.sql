SELECT name
FROM Employee m
WHERE (SELECT COUNT(*) FROM Employee e WHERE e.managerId = m.id) > 4;
