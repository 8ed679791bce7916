SELECT MAX(a.salary) AS SecondHighestSalary
FROM Employee a, Employee b
WHERE a.salary < b.salary;
