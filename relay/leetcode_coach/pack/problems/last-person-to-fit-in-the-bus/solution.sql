SELECT person_name
FROM (SELECT person_name, turn, SUM(weight) OVER (ORDER BY turn) AS aboard FROM Queue) loads
WHERE aboard <= 1000
ORDER BY turn DESC
LIMIT 1;
