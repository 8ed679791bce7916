SELECT DISTINCT customer_id
FROM Customer c
WHERE NOT EXISTS (
    SELECT 1 FROM Product p
    WHERE NOT EXISTS (SELECT 1 FROM Customer b WHERE b.customer_id = c.customer_id AND b.product_key = p.product_key)
);
