SELECT id
FROM (SELECT id, temperature - LAG(temperature) OVER (ORDER BY recordDate) AS rise FROM Weather) w
WHERE rise > 0;
