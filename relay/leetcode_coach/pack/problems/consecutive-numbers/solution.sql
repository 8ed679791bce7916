SELECT DISTINCT num AS ConsecutiveNums
FROM (
    SELECT num,
           LAG(num, 1) OVER (ORDER BY id) AS one_back,
           LAG(num, 2) OVER (ORDER BY id) AS two_back
    FROM Logs
) rolls
WHERE num = one_back AND num = two_back;
