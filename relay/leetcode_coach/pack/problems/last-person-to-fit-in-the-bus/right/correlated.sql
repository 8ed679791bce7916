select person_name from Queue a
where 1000 >= (select sum(weight) from Queue b where b.turn <= a.turn)
order by turn desc limit 1
