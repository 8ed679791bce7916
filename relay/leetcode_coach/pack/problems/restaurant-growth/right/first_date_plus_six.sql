SELECT visited_on, amount, ROUND(amount / 7, 2) average_amount
FROM (
    SELECT DISTINCT visited_on, SUM(amount) OVER (ORDER BY visited_on RANGE INTERVAL 6 DAY PRECEDING) amount,
           MIN(visited_on) OVER () 1st_date
    FROM Customer
) t
WHERE visited_on >= 1st_date + 6;
