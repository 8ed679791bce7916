SELECT d.name AS Department, e.name AS Employee, e.salary AS Salary
FROM Employee e, Department d
WHERE d.id = e.departmentId
  AND NOT EXISTS (SELECT 1 FROM Employee o WHERE o.departmentId = e.departmentId AND o.salary > e.salary);
