SELECT visited_on, SUM(amount) OVER w AS amount, ROUND(AVG(amount) OVER w, 2) AS average_amount
FROM Customer
WINDOW w AS (ORDER BY visited_on, customer_id ROWS 6 PRECEDING)
ORDER BY visited_on
LIMIT 1000 OFFSET 6;
