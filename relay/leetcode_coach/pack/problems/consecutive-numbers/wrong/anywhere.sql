SELECT num AS ConsecutiveNums
FROM Logs
GROUP BY num
HAVING COUNT(*) >= 3;
