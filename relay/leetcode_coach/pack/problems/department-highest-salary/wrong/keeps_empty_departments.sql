SELECT d.name AS Department, e.name AS Employee, e.salary AS Salary
FROM Department d
LEFT JOIN Employee e
  ON e.departmentId = d.id AND e.salary = (SELECT MAX(salary) FROM Employee WHERE departmentId = d.id);
