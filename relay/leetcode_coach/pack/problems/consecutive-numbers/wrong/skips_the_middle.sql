SELECT DISTINCT a.num AS ConsecutiveNums
FROM Logs a
JOIN Logs c ON c.id = a.id + 2 AND c.num = a.num;
