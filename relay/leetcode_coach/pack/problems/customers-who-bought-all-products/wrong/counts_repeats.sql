SELECT customer_id
FROM Customer
GROUP BY customer_id
HAVING COUNT(*) >= (SELECT COUNT(*) FROM Product);
