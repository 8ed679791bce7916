SELECT d.visited_on, SUM(c.amount) AS amount, ROUND(SUM(c.amount) / 7, 2) AS average_amount
FROM Customer d
JOIN Customer c ON DATEDIFF(d.visited_on, c.visited_on) BETWEEN 0 AND 6
GROUP BY d.visited_on
HAVING COUNT(DISTINCT c.visited_on) = 7
ORDER BY d.visited_on;
