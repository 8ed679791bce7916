SELECT DISTINCT customer_id FROM Customer
WHERE customer_id NOT IN (
    SELECT customer_id FROM Customer CROSS JOIN Product p
    WHERE (customer_id, p.product_key) NOT IN (SELECT customer_id, product_key FROM Customer)
);
