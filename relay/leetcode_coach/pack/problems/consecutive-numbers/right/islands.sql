SELECT DISTINCT num AS ConsecutiveNums
FROM (SELECT num, id - ROW_NUMBER() OVER (PARTITION BY num ORDER BY id) AS run FROM Logs) t
GROUP BY num, run
HAVING COUNT(*) >= 3;
