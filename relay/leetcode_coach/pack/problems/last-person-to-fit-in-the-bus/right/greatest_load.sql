WITH t AS (SELECT *, SUM(weight) OVER (ORDER BY turn ROWS UNBOUNDED PRECEDING) AS total FROM Queue)
SELECT person_name FROM t WHERE total = (SELECT MAX(total) FROM t WHERE total <= 1000);
