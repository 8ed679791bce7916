SELECT p.product_id, ROUND(AVG(IF(u.units IS NULL, 0, p.price)), 2) AS average_price
FROM Prices p
LEFT JOIN UnitsSold u ON u.product_id = p.product_id AND u.purchase_date BETWEEN p.start_date AND p.end_date
GROUP BY p.product_id;
