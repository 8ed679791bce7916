# one group for each address
select `email` as 'Email' from `person` group by 1 having count(`email`) > 1
