SELECT d.name AS Department, e.name AS Employee, e.salary AS Salary
FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY departmentId ORDER BY salary DESC) AS place FROM Employee) e
JOIN Department d ON d.id = e.departmentId
WHERE e.place = 1;
