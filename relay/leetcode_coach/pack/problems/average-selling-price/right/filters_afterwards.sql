select product_id, round(coalesce(sum(price * units) / sum(units), 0), 2) average_price
from Prices left join UnitsSold using (product_id)
where purchase_date between start_date and end_date or purchase_date is null
group by 1
