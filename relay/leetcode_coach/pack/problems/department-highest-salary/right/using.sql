WITH best AS (SELECT departmentId, MAX(salary) AS salary FROM Employee GROUP BY 1)
SELECT d.name AS Department, e.name AS Employee, salary AS Salary
FROM Employee e
JOIN best USING (departmentId, salary)
JOIN Department d ON d.id = departmentId;
