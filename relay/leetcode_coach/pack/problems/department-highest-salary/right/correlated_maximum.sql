SELECT d.`name` AS `Department`, e.`name` AS `Employee`, e.`salary`
FROM Department d
INNER JOIN Employee e ON e.departmentId = d.id
WHERE e.salary = (SELECT MAX(salary) FROM Employee WHERE departmentId = d.id);
