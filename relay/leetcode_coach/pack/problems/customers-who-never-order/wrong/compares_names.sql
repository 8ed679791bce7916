SELECT name AS Customers
FROM Customers
WHERE name NOT IN (SELECT c.name FROM Customers c JOIN Orders o ON o.customerId = c.id);
