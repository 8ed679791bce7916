WITH buyers AS (SELECT DISTINCT customerId AS id, 1 AS bought FROM Orders)
SELECT name AS Customers
FROM Customers
LEFT JOIN buyers USING (id)
WHERE ISNULL(bought);
