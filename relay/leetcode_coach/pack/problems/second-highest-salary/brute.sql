SELECT (
    SELECT DISTINCT e.salary
    FROM Employee e
    WHERE (SELECT COUNT(DISTINCT above.salary) FROM Employee above WHERE above.salary > e.salary) = 1
) AS SecondHighestSalary;
