SELECT name Customers FROM Customers WHERE id <> ALL (SELECT customerId FROM Orders);
