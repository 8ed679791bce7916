SELECT MAX(salary) AS SecondHighestSalary
FROM (SELECT salary, RANK() OVER (ORDER BY salary DESC) AS place FROM Employee) ranked
WHERE place = 2;
