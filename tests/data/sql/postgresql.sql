-- As mysql.sql, for PostgreSQL.
SELECT id, name AS "Full Name", pay::numeric, RANK() OVER (ORDER BY pay) AS rank, UPPER(name) FROM Staff -- names
SELECT 7 / 2, -7 / 2, 7 / 2.0, 7::numeric / 2, 1.0 * 2 / 3, 7 % 3, 2 ^ 3, 7::float / 2, CAST(7 AS DECIMAL) / 3, 2.5::int, (1 < 2)::int, DIV(7, 2)
SELECT ROUND(2.5), ROUND(1.005, 2), ROUND(2::numeric / 3, 6), TRUNC(1.99, 1), CEIL(7 / 2.0) / 3, FLOOR(-1.5), MOD(7, 3), GREATEST(1, NULL), LEAST(3, 2, NULL)
SELECT SUM(pay) / COUNT(*), AVG(pay), ROUND(AVG(pay), 2), ROUND(100.0 * SUM(CASE WHEN pay > 400 THEN 1 ELSE 0 END) / COUNT(*), 2), AVG((pay > 400)::int) FROM Staff
SELECT staff, SUM(price), ROUND(SUM(price * units) / NULLIF(SUM(units), 0), 2), ROUND(AVG(secs)::numeric, 3), ROUND(AVG(price), 1)::text FROM Sales GROUP BY 1
SELECT 1 / units FROM Sales -- refused
SELECT id FROM Staff ORDER BY pay, id
SELECT id FROM Staff ORDER BY pay DESC, id
SELECT id FROM Staff ORDER BY pay DESC NULLS LAST, name OFFSET 1 LIMIT 4
SELECT id FROM Staff ORDER BY id OFFSET 5
SELECT id FROM Staff ORDER BY id DESC FETCH FIRST 2 ROWS ONLY
SELECT name FROM Staff ORDER BY name
SELECT id, name = 'Ada', name LIKE 'A%a', name ILIKE 'a%', name ~ '^[A-Z]', name ~* '^b', name !~ 'o', name NOT ILIKE 'b_' FROM Staff
SELECT COUNT(DISTINCT name), COUNT(DISTINCT (team, pay)), COUNT(*) FILTER (WHERE pay > 400), SUM(pay) FILTER (WHERE team = 2), BOOL_OR(pay > 800), MAX(name) FROM Staff
SELECT team, STRING_AGG(name, ', ' ORDER BY pay DESC), STRING_AGG(DISTINCT level, ',' ORDER BY level), STRING_AGG(id::text, '' ORDER BY id) FROM Staff GROUP BY team
SELECT name || ' ' || boss, CONCAT(name, boss), INITCAP(name), LENGTH(name), LEFT(name, -1), RIGHT(name, 1), SUBSTRING(name FROM 2), SUBSTR(name, 0, 2), LPAD(id::text, 3, '0') FROM Staff
SELECT SPLIT_PART(body, '@', 2), POSITION('site' IN body), STRPOS(body, '.'), TRIM(body), TRIM(BOTH 'am' FROM body), SUBSTRING(body FROM '[0-9]+'), TRANSLATE(body, 'an', 'x') FROM Notes
SELECT id, body ~ '^[a-zA-Z][\w.-]*@site\.com$', body ~ '\yFLU1\y', REGEXP_REPLACE(body, '[0-9]', '#'), REGEXP_REPLACE(body, '([a-z])\1', '<\1>', 'g') FROM Notes
SELECT hired + 1, hired - id, hired - DATE '2020-01-01', hired - '2020-01-01', '2020-03-01'::date - hired, hired + INTERVAL '1 month', hired - INTERVAL '1 year 2 days' FROM Staff
SELECT (hired + id * INTERVAL '1 day')::date, hired + '2 days'::interval, hired + (id || ' days')::interval, hired + INTERVAL '1' DAY FROM Staff
SELECT a.id, b.id FROM Staff a JOIN Staff b ON a.hired = b.hired + INTERVAL '1 day' OR a.hired - b.hired = 28
SELECT EXTRACT(YEAR FROM sold), EXTRACT(DOW FROM sold), EXTRACT(WEEK FROM sold), DATE_PART('month', sold), EXTRACT(HOUR FROM sold), EXTRACT(EPOCH FROM sold - '2020-01-01') / 7, sold::date FROM Sales
SELECT id, sold - '2020-01-01' > INTERVAL '1 day', EXTRACT(DAY FROM sold - '2020-01-01'::timestamp), sold BETWEEN '2020-01-01' AND '2020-12-31', DATE(sold) FROM Sales
SELECT TO_CHAR(sold, 'YYYY-MM'), TO_CHAR(sold, 'FMDay, FMMonth FMDD, YYYY'), TO_CHAR(sold, 'Mon dy HH24:MI:SS "Q"Q'), TO_CHAR(sold, 'Day'), DATE_TRUNC('month', sold), DATE_TRUNC('week', sold)::date FROM Sales
SELECT TO_DATE(day, 'YYYY-MM-DD'), day::date + 1, COALESCE(day::date, '2000-1-1'), MAKE_DATE(2020, id, 1) FROM Notes
SELECT DISTINCT ON (team) team, name FROM Staff ORDER BY team, pay DESC
SELECT * FROM Staff FULL JOIN Teams USING (team) -- names
SELECT s.id, t.team FROM Staff s FULL OUTER JOIN Teams t ON s.team = t.team WHERE s.team IS DISTINCT FROM t.team
SELECT * FROM (VALUES ('a', 1), ('b', 2)) AS v (k, n) -- names
WITH v (k) AS (VALUES ('a'), ('b')) SELECT k FROM v
SELECT id, SUM(pay) OVER (ORDER BY hired RANGE BETWEEN INTERVAL '30 days' PRECEDING AND CURRENT ROW), COUNT(*) FILTER (WHERE pay > 400) OVER (ORDER BY id), AVG(pay) OVER (ORDER BY hired RANGE '1 day' PRECEDING) FROM Staff
SELECT id, DENSE_RANK() OVER (ORDER BY pay DESC), LAG(pay, 1, 0) OVER (ORDER BY id), hired - LAG(hired) OVER (ORDER BY id), hired - (ROW_NUMBER() OVER (ORDER BY id))::int FROM Staff
SELECT TO_CHAR(hired, 'YYYY') AS y, COUNT(*) FROM Staff GROUP BY y ORDER BY y
SELECT TO_CHAR(hired, 'YYYY'), team, COUNT(*) FROM Staff GROUP BY (TO_CHAR(hired, 'YYYY'), team)
SELECT id FROM Staff WHERE id IN (SELECT id FROM Staff ORDER BY id LIMIT 2) OR pay >= ALL (SELECT pay FROM Staff WHERE pay IS NOT NULL)
SELECT team, (SELECT title FROM Teams t WHERE t.team = s.team), COUNT(*) FROM Staff s GROUP BY team -- names
WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 4) SELECT i FROM n EXCEPT SELECT team FROM Teams
SELECT team, name FROM Staff GROUP BY team -- refused
SELECT team, COUNT(*) n FROM Staff GROUP BY team HAVING n > 1 -- refused
SELECT id FROM Staff WHERE name = "Ada" -- refused
SELECT IFNULL(pay, 0) FROM Staff -- refused
SELECT DATEDIFF(hired, hired) FROM Staff -- refused
SELECT YEAR(hired) FROM Staff -- refused
SELECT * FROM GENERATE_SERIES(1, 3) -- unsupported
SELECT ARRAY_AGG(id) FROM Staff -- unsupported
SELECT PERCENTILE_CONT(0.5) WITHIN GROUP (ORDER BY pay) FROM Staff -- unsupported
DELETE FROM Staff a USING Staff b WHERE a.team = b.team AND a.id > b.id
DELETE FROM Staff WHERE id NOT IN (SELECT MIN(id) FROM Staff GROUP BY team)
UPDATE Staff SET pay = boss, boss = pay, level = CASE WHEN level = 'low' THEN 'mid' ELSE 'low' END
UPDATE Staff s SET name = t.title FROM Teams t WHERE t.team = s.team
CREATE OR REPLACE FUNCTION f(N INT) RETURNS TABLE (Wage INT) AS $$ BEGIN IF N < 1 THEN RETURN QUERY (SELECT NULL::int); RETURN; END IF; RETURN QUERY (SELECT DISTINCT s.pay FROM Staff s ORDER BY 1 LIMIT 1 OFFSET N - 1); END; $$ LANGUAGE plpgsql;
CREATE FUNCTION f(N INT) RETURNS INT AS $$ DECLARE m INT := N + 1; r INT; BEGIN SELECT pay INTO r FROM Staff WHERE id = m; r := r + 1; RETURN r; END; $$ LANGUAGE plpgsql
