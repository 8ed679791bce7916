SELECT a.id
FROM Weather a
JOIN Weather b ON a.id = b.id + 1
WHERE a.temperature > b.temperature;
