with owned as (select customer_id, count(distinct product_key) n from Customer group by 1)
select customer_id from owned where n in (select count(distinct product_key) from Product)
