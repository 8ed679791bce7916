SELECT m.name
FROM Employee e
LEFT JOIN Employee m ON m.id = e.managerId
GROUP BY e.managerId
HAVING COUNT(e.managerId) >= 5;
