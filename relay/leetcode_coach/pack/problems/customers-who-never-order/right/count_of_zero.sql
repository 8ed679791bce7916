SELECT c.name "Customers"
FROM Customers c
LEFT JOIN Orders o ON c.id = o.customerId
GROUP BY c.id, c.name
HAVING COUNT(o.id) = 0;
