SELECT d.name Department, e.name Employee, salary
FROM (SELECT *, MAX(salary) OVER (PARTITION BY departmentId) AS best FROM Employee) e
JOIN Department d ON d.id = e.departmentId
WHERE salary = best;
