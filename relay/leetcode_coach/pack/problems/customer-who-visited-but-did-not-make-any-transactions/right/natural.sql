select customer_id, count(customer_id) count_no_trans
from Visits natural left join Transactions
where amount is null
group by 1
