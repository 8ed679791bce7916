SELECT d.visited_on, SUM(c.amount) AS amount, ROUND(AVG(c.amount), 2) AS average_amount
FROM (SELECT DISTINCT visited_on FROM Customer) d
JOIN Customer c ON DATEDIFF(d.visited_on, c.visited_on) BETWEEN 0 AND 6
GROUP BY d.visited_on
HAVING COUNT(DISTINCT c.visited_on) = 7
ORDER BY d.visited_on;
