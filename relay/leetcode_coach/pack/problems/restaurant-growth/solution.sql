WITH days AS (
    SELECT visited_on, SUM(amount) AS takings FROM Customer GROUP BY visited_on
), weeks AS (
    SELECT visited_on, SUM(takings) OVER (ORDER BY visited_on ROWS BETWEEN 6 PRECEDING AND CURRENT ROW) AS amount
    FROM days
)
SELECT visited_on, amount, ROUND(amount / 7, 2) AS average_amount
FROM weeks
WHERE DATEDIFF(visited_on, (SELECT MIN(visited_on) FROM Customer)) >= 6
ORDER BY visited_on;
