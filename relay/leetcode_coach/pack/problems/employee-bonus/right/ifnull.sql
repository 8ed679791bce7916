select name, bonus from Employee left join Bonus using (empId) where ifnull(bonus, 0) < 1000
