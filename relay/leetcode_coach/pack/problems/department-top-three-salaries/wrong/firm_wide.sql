SELECT d.name AS Department, e.name AS Employee, e.salary AS Salary
FROM (SELECT *, DENSE_RANK() OVER (ORDER BY salary DESC) AS place FROM Employee) e
JOIN Department d ON d.id = e.departmentId
WHERE e.place <= 3;
