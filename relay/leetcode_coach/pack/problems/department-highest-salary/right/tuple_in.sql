# the (department, salary) pair must be a department's best
select Department.name as 'Department', Employee.name as 'Employee', Salary
from Employee join Department on Employee.DepartmentId = Department.Id
where (Employee.DepartmentId, Salary) in (select DepartmentId, max(Salary) from Employee group by DepartmentId)
