SELECT d.name AS Department, e.name AS Employee, e.salary AS Salary
FROM Employee e, Department d
WHERE d.id = e.departmentId
  AND 3 > (SELECT COUNT(DISTINCT o.salary) FROM Employee o WHERE o.departmentId = e.departmentId AND o.salary > e.salary);
