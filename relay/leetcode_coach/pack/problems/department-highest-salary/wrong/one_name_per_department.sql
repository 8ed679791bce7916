SELECT d.name AS Department, e.name AS Employee, MAX(e.salary) AS Salary
FROM Employee e
JOIN Department d ON d.id = e.departmentId
GROUP BY d.id;
