SELECT name AS Customers
FROM Customers
WHERE id NOT IN (SELECT id FROM Orders);
