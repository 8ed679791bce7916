SELECT DISTINCT c.name AS Customers
FROM Customers c
JOIN Orders o ON o.customerId <> c.id;
