SELECT d.name "Department", e.name "Employee", e.salary "Salary"
FROM Employee e, Department d
WHERE e.departmentId = d.id
  AND e.salary >= ALL (SELECT salary FROM Employee WHERE departmentId = e.departmentId);
