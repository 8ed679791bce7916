SELECT c.name AS Customers
FROM Customers c
WHERE (SELECT COUNT(*) FROM Orders o WHERE o.customerId = c.id) = 0;
