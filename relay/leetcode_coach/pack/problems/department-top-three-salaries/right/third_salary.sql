SELECT d.name AS Department, e.name AS Employee, e.salary AS Salary
FROM Employee e JOIN Department d ON d.id = e.departmentId
WHERE e.salary >= IFNULL((
    SELECT DISTINCT salary FROM Employee WHERE departmentId = d.id ORDER BY salary DESC LIMIT 2, 1
), 0);
