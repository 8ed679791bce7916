SELECT DISTINCT name AS Customers
FROM Customers
WHERE id NOT IN (SELECT customerId FROM Orders);
