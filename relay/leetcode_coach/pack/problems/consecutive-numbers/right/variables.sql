SELECT DISTINCT num AS ConsecutiveNums
FROM (
    SELECT num, @streak := IF(@last = num, @streak + 1, 1) AS streak, @last := num
    FROM Logs, (SELECT @streak := 0, @last := -1) init
) t
WHERE streak >= 3;
