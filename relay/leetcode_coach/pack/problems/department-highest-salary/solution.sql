SELECT d.name AS Department, e.name AS Employee, e.salary AS Salary
FROM Employee e
JOIN (
    SELECT departmentId, MAX(salary) AS salary
    FROM Employee
    GROUP BY departmentId
) best ON best.departmentId = e.departmentId AND best.salary = e.salary
JOIN Department d ON d.id = e.departmentId;
