SELECT p.product_id, COALESCE(ROUND(AVG(IF(u.units IS NULL, NULL, p.price)), 2), 0) AS average_price
FROM Prices p
LEFT JOIN UnitsSold u ON u.product_id = p.product_id AND u.purchase_date BETWEEN p.start_date AND p.end_date
GROUP BY p.product_id;
