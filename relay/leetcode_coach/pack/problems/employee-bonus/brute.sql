SELECT name, (SELECT bonus FROM Bonus b WHERE b.empId = e.empId) AS bonus
FROM Employee e
WHERE empId NOT IN (SELECT empId FROM Bonus WHERE bonus >= 1000);
