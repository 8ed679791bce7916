SELECT d.Name AS 'Department', e1.Name AS 'Employee', e1.Salary
FROM Employee e1
JOIN Employee e2 ON e1.DepartmentId = e2.DepartmentId AND e1.Salary <= e2.Salary
JOIN Department d ON d.Id = e1.DepartmentId
GROUP BY e1.Id
HAVING COUNT(DISTINCT e2.Salary) <= 3;
