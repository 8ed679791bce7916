SELECT name
FROM Customer
WHERE referee_id <> 2;
