SELECT person_name
FROM (SELECT person_name, SUM(weight) OVER (ORDER BY person_id) AS aboard FROM Queue) loads
WHERE aboard <= 1000
ORDER BY aboard DESC
LIMIT 1;
