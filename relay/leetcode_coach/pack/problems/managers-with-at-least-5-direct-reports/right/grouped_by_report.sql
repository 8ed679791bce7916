SELECT a.name FROM Employee a LEFT JOIN Employee b ON a.id = b.managerId
GROUP BY b.managerId
HAVING COUNT(b.id) >= 5;
