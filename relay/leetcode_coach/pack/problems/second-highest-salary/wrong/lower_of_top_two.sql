SELECT MIN(salary) AS SecondHighestSalary
FROM (SELECT DISTINCT salary FROM Employee ORDER BY salary DESC LIMIT 2) top_two;
