select Name from Employee t1
join (select ManagerId, count(ManagerId) reports from Employee group by ManagerId having reports > 4) t2
on t1.Id = t2.ManagerId
