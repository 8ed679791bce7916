SELECT visited_on,
       SUM(SUM(amount)) OVER (ORDER BY visited_on ROWS 6 PRECEDING) AS amount,
       ROUND(AVG(SUM(amount)) OVER (ORDER BY visited_on ROWS 6 PRECEDING), 2) AS average_amount
FROM Customer
GROUP BY visited_on
ORDER BY visited_on
LIMIT 1000 OFFSET 6;
