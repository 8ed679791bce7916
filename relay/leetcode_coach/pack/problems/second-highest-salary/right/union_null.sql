(SELECT DISTINCT salary AS SecondHighestSalary FROM Employee ORDER BY salary DESC LIMIT 1, 1)
UNION
(SELECT NULL)
ORDER BY SecondHighestSalary DESC
LIMIT 1;
