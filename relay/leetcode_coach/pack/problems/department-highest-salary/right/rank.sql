WITH ranked AS (
    SELECT d.name AS Department, e.name AS Employee, e.salary AS Salary,
           RANK() OVER (PARTITION BY d.name ORDER BY e.salary DESC) AS `rank`
    FROM Employee e
    LEFT JOIN Department d ON d.id = e.departmentId
)
SELECT Department, Employee, Salary FROM ranked WHERE `rank` = 1;
