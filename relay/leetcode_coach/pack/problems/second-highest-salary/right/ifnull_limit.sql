# skip the top amount, take the next
select ifnull((select distinct Salary from Employee order by Salary desc limit 1,1), null) as 'SecondHighestSalary'
