SELECT name, bonus FROM Employee JOIN Bonus USING (empId) WHERE bonus < 1000
UNION ALL
SELECT name, NULL FROM Employee WHERE empId NOT IN (SELECT empId FROM Bonus);
