with ranked as (
    select d.name Department, e.name Employee, salary,
           dense_rank() over (partition by d.name order by salary desc) r
    from Employee e left join Department d on e.departmentId = d.id
)
select Department, Employee, Salary from ranked where r in (1, 2, 3)
