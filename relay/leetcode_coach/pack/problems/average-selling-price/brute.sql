SELECT product_id, ROUND(SUM(units * (
    SELECT price FROM Prices p WHERE p.product_id = u.product_id AND u.purchase_date BETWEEN start_date AND end_date
)) / SUM(units), 2) AS average_price
FROM UnitsSold u
GROUP BY product_id
UNION
SELECT product_id, 0 FROM Prices WHERE product_id NOT IN (SELECT product_id FROM UnitsSold);
