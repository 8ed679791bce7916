-- One statement a line, on the tables of tests/support/sql.py. A closing comment may say: `refused` by the server,
-- `unsupported` here, `names` to compare the column names too, and `mysql8` where MariaDB differs from MySQL.

-- Names and syntax
SELECT * FROM staff -- names
SELECT s.*, T.title FROM Staff s JOIN Teams t ON S.team = t.TEAM -- names mysql8
SELECT name AS 'the name', pay "Pay Day", id `rank`, team t, 'x', (boss) FROM Staff # a comment -- names
SELECT DISTINCT(name), COUNT(*), MAX(pay) FROM Staff GROUP BY id, name -- names
SELECT id FROM Staff WHERE name = "ada" /* both */ OR name = 'It''s' OR name = 'a\'b';
SELECT 'a' 'b', "x""y", 1e2, .5, TRUE, -(-1), 1--1 FROM DUAL
SELECT id year, pay month, team day, boss date, name text, level status, hired timestamp, 1 value, 2 end FROM Staff -- names
SELECT offset, semi FROM (SELECT id offset, pay semi FROM Staff) anti ORDER BY offset LIMIT 2 OFFSET 1 -- mysql8
SELECT t.rank FROM (SELECT id AS 'rank' FROM Staff) t
SELECT id AS 1st, pay AS 2020_pay FROM Staff -- names
SELECT id, RANK() OVER (ORDER BY pay) AS rank FROM Staff -- refused mysql8
SELECT id AS groups FROM Staff -- refused mysql8
SELECT id, FROM Staff -- refused
SELECT id FROM Staff WHERE id == 1 -- refused
SELECT id::char FROM Staff -- refused
SELECT CAST(pay AS INT) FROM Staff -- refused mysql8
SELECT * FROM (SELECT id FROM Staff) -- refused
SELECT * FROM (SELECT * FROM Staff s JOIN Teams t ON s.team = t.team) x -- refused
SELECT team FROM Staff JOIN Teams ON Staff.team = Teams.team -- refused
SELECT Staff.id FROM Staff s -- refused
SELECT id FROM Staff, Staff -- refused
SELECT id FROM Nowhere -- refused
SELECT pay * 2 AS twice FROM Staff WHERE twice > 1 -- refused
SELECT pay * 2 AS twice, twice + 1 FROM Staff -- refused
SELECT pay * 2 AS twice, RANK() OVER (ORDER BY twice) FROM Staff -- refused mysql8
SELECT id FROM Staff WHERE COUNT(*) > 1 -- refused
SELECT MAX(COUNT(*)) FROM Staff GROUP BY team -- refused
SELECT id FROM Staff WHERE ROW_NUMBER() OVER () = 1 -- refused
SELECT id, ROW_NUMBER() OVER () n FROM Staff HAVING n = 1 -- refused
SELECT COUNT(*) FILTER (WHERE pay > 1) FROM Staff -- refused
SELECT COUNT(DISTINCT pay) OVER () FROM Staff -- refused
SELECT id FROM Staff LIMIT 1 + 1 -- refused
SELECT id FROM Staff WHERE id IN (SELECT id FROM Staff LIMIT 2) -- refused
SELECT id FROM Staff WHERE pay > (SELECT pay FROM Staff) -- refused
SELECT id FROM Staff WHERE id IN (SELECT id, pay FROM Staff) -- refused
SELECT id FROM Staff UNION SELECT team, title FROM Teams -- refused
SELECT DATEDIFF(DAY, hired, hired) FROM Staff -- refused
SELECT DATE_ADD(hired, 1) FROM Staff -- refused
SELECT hired + INTERVAL 2 DAYS FROM Staff -- refused
SELECT SPLIT_PART(name, 'a', 1) FROM Staff -- refused

-- Joins
SELECT * FROM Staff JOIN Teams USING (team) -- names
SELECT * FROM Staff LEFT JOIN Teams USING (team) -- names
SELECT * FROM Staff RIGHT JOIN Teams USING (team) -- names
SELECT * FROM Staff NATURAL JOIN Teams -- names
SELECT team, Staff.team, Teams.team FROM Staff NATURAL RIGHT OUTER JOIN Teams
SELECT * FROM Staff s RIGHT JOIN Teams t ON s.team = t.team AND pay > 500 -- names
SELECT s.id, x.id, t.team FROM Staff s JOIN Sales x ON x.staff = s.id RIGHT JOIN Teams t ON t.team = s.team
SELECT n.id, s.id, t.team FROM Notes n, Staff s RIGHT JOIN Teams t ON t.team = s.team WHERE n.id < 3
SELECT t.team, s.id, x.id FROM Teams t LEFT JOIN (Staff s JOIN Sales x ON x.staff = s.id) ON t.team = s.team
SELECT t.team, s.id, x.id FROM Teams t LEFT JOIN Staff s JOIN Sales x ON x.staff = s.id ON t.team = s.team
SELECT a.id, b.id, title FROM (Staff a, Staff b) JOIN Teams t ON t.team = a.team WHERE a.boss = b.id
SELECT s.id, t.team, x.id FROM Staff s JOIN Teams t LEFT JOIN Sales x ON x.staff = s.id AND t.team = 1
SELECT s.id, t.team, x.id FROM Staff s JOIN Teams t JOIN Sales x ON x.staff = s.id AND t.team = s.team
SELECT s.id, title FROM Staff s CROSS JOIN Teams t ON s.team = t.team
SELECT s.id, title FROM Staff s INNER JOIN Teams t WHERE s.team = t.team
SELECT team, COUNT(x.id) FROM Teams LEFT JOIN Staff USING (team) LEFT JOIN Sales x USING (id) GROUP BY team
SELECT a.id, b.id FROM Staff a JOIN Staff b USING (name, team)
SELECT a.id, b.id FROM Staff a JOIN (SELECT id, UPPER(name) n FROM Staff) b ON b.n = a.name
SELECT * FROM ((SELECT id FROM Staff) a JOIN (SELECT id FROM Sales) b USING (id))
SELECT * FROM ((Staff s JOIN Teams t ON s.team = t.team) JOIN Sales x ON x.staff = s.id)
SELECT * FROM Staff s FULL OUTER JOIN Teams t ON s.team = t.team -- refused
SELECT * FROM Staff LEFT JOIN Teams -- refused
SELECT id, n FROM Staff s, LATERAL (SELECT s.id + 1 AS n) x -- unsupported mysql8

-- Numbers
SELECT 7 / 2, 7 DIV 2, -7 DIV 2, 7 % 3, -7 % 3, 7 MOD -3, MOD(7.5, 2), 1 / 0, 1 % 0, 1 DIV 0, 5.5 DIV 2
SELECT 1 / 3, 2 / 3, 1 / 3 * 3, 2 / 3 * 100, 100 * 2 / 3, 1.0 / 3, 1 / 3.00, 1e0 / 3, 1 / 3 / 7, 2 / 3 * 100000
SELECT 0.1 + 0.2 = 0.3, 0.1e0 + 0.2e0 = 0.3e0, 1.1 * 1.1, 0.3 - 0.1, 1 / 3 > 0.3333 -- mysql8
SELECT ROUND(2.5), ROUND(-2.5), ROUND(2.5e0), ROUND(1.005, 2), ROUND(2.675, 2), ROUND(1250, -2), ROUND(1 / 8, 2)
SELECT TRUNCATE(1.999, 2), TRUNCATE(-1.5, 0), TRUNCATE(1299, -2), CEIL(1.2), CEILING(-1.2), FLOOR(-1.2), FLOOR(7 / 2)
SELECT ABS(-1.50), SIGN(-3), POW(2, 10), POWER(4, .5), SQRT(2), SQRT(-1), EXP(1), LN(2), LOG(2, 8), LOG10(100), LOG2(8)
SELECT 5 & 3, 5 | 3, 5 ^ 3, 1 << 4, 16 >> 2, BIT_COUNT(7), 1 XOR 1, 1 XOR NULL, !0, NOT 1 = 2, 1 && 0, 0 || 1
SELECT '3' + 4, '1.5x' * 2, 'x' + 1, '10' > 9, '10' > '9', 1 = '1.0', (1 < 2) + (2 < 3), '6' / '4'
SELECT id, price * units, price / units, price + 0.005, ROUND(price * 1.075, 2), price % 1, -price FROM Sales
SELECT SUM(price), AVG(price), AVG(units), SUM(price * units) / SUM(units), MIN(price), MAX(price) FROM Sales
SELECT staff FROM Sales GROUP BY staff HAVING SUM(price) = 0.3
SELECT staff, ROUND(AVG(price), 2), ROUND(SUM(units > 1) / COUNT(*) * 100, 2), AVG(units = 1) FROM Sales GROUP BY 1
SELECT id, secs, ROUND(secs, 2), secs * 2, secs > 0.712 FROM Sales
SELECT staff, ROUND(AVG(secs), 3), ROUND(MAX(secs) - MIN(secs), 3), ROUND(SUM(secs), 3) FROM Sales GROUP BY staff
SELECT a * 1000 FROM (SELECT AVG(pay) a FROM Staff GROUP BY team) t
SELECT SUM(r) * 1000 FROM (SELECT id / 7 r FROM Staff) t
SELECT CAST(2.5 AS SIGNED), CAST('12.9x' AS UNSIGNED), CAST(1 / 3 AS DECIMAL(5, 2)), CAST(2.5 AS DECIMAL), CAST(7 AS DOUBLE) / 2
SELECT CONVERT('7', SIGNED INTEGER), CONVERT(1.50, CHAR), CAST('abc' AS CHAR(2)), CAST('1.255' AS DECIMAL(4, 2))
SELECT CAST(pay AS SIGNED INT), level + 0, level = 1 FROM Staff
SELECT CONCAT(ROUND(100 * 1 / 2, 2), '%'), CONCAT(1 / 4), CONCAT(1.50 * 2), CONCAT(2e0), FORMAT(1234567.891, 2), FORMAT(2.5, 0)
SELECT CONCAT(IF(id % 2, price, 0)), CONCAT(CASE WHEN id % 2 THEN price ELSE 0 END) FROM Sales -- mysql8
SELECT CONCAT(price), CONCAT(IFNULL(price, 0)), CONCAT(secs), LENGTH(units) FROM Sales
SELECT GREATEST(1, 2.5), LEAST(1, NULL), GREATEST('a', 'B'), LEAST(id, boss, 3) FROM Staff
SELECT ROUND(STDDEV(pay), 3), ROUND(VARIANCE(pay), 3), ROUND(STDDEV_SAMP(pay), 3), BIT_OR(id), BIT_AND(id), BIT_XOR(id) FROM Staff

-- NULL and choices
SELECT id, IF(pay > 500, 'y', 'n'), IFNULL(pay, 0), COALESCE(boss, team, -1), NULLIF(pay, 500), ISNULL(pay) FROM Staff
SELECT id, pay <=> NULL, pay IS NOT NULL, (pay > 500) IS TRUE, (pay > 500) IS NOT FALSE, pay = NULL, !ISNULL(pay) FROM Staff
SELECT id, CASE name WHEN 'ada' THEN 1 WHEN 'BO' THEN 2 END, CASE WHEN pay THEN pay ELSE 'none' END FROM Staff
SELECT id, IFNULL(hired, 'never'), IF(id % 2, price, 0), IF(id > 2, NULL, name) FROM Staff JOIN Sales USING (id)
SELECT id FROM Staff WHERE id NOT IN (SELECT boss FROM Staff)
SELECT id, pay IN (500, NULL), pay NOT IN (500, 900), name IN ('ada', 'CY'), id IN ('1', 2), pay NOT BETWEEN 320 AND 500 FROM Staff
SELECT id FROM Staff WHERE NOT pay BETWEEN 1 AND 500 OR NOT id IN (1, 2, 3, 4, 5, 6)
SELECT SUM(pay), COUNT(pay), MAX(pay), MIN(name), AVG(pay), GROUP_CONCAT(name) FROM Staff WHERE id < 0

-- Text
SELECT id FROM Staff WHERE name > 'b' ORDER BY name DESC, id
SELECT COUNT(DISTINCT name), COUNT(DISTINCT BINARY name), COUNT(DISTINCT name, team), COUNT(DISTINCT CONCAT(name, '')) FROM Staff
SELECT UPPER(MIN(name)), UPPER(MAX(name)), MAX(level), MIN(hired) FROM Staff
SELECT LOWER(name), COUNT(*) FROM Staff GROUP BY name
SELECT COUNT(*) FROM Staff GROUP BY LEFT(name, 1)
SELECT id FROM Staff WHERE BINARY name = 'Ada' OR name = BINARY 'bo' OR name COLLATE utf8mb4_bin = 'CY'
SELECT id FROM Staff WHERE UPPER(name) = name AND BINARY UPPER(name) <> BINARY name
SELECT 'é' = 'E', 'Ünal' LIKE 'un%', 'É' < 'f', LENGTH('é'), CHAR_LENGTH('é'), UPPER('é')
SELECT 'a' = 'a ' -- mysql8
SELECT id FROM Staff ORDER BY level DESC, id
SELECT id FROM Staff ORDER BY FIELD(level, 'mid', 'HIGH'), id DESC
SELECT CONCAT(UPPER(LEFT(name, 1)), LOWER(SUBSTRING(name, 2))), CONCAT(name, boss), CONCAT_WS('-', name, boss, hired) FROM Staff
SELECT SUBSTR(body, -3), SUBSTRING(body, 0), SUBSTRING(body FROM 2 FOR 3), MID(body, 3, 2), RIGHT(body, 2), LEFT(body, -1), SUBSTR(body, -40, 2) FROM Notes
SELECT SUBSTRING_INDEX(body, '@', -1), SUBSTRING_INDEX(body, '.', 1), SUBSTRING_INDEX(SUBSTRING_INDEX(body, ' ', 2), ' ', -1) FROM Notes
SELECT TRIM(body), LTRIM(body), RTRIM(body), TRIM(LEADING 'an' FROM body), TRIM(TRAILING '.com' FROM body), TRIM(BOTH 'x' FROM 'xax'), TRIM('x' FROM 'xxa') FROM Notes
SELECT LOCATE('site', body), LOCATE('o', body, 6), INSTR(body, 'FLU'), POSITION('@' IN body), FIND_IN_SET('FLU10', body), STRCMP(body, 'b') FROM Notes
SELECT REPLACE(body, 'flu', '_'), REVERSE(body), LENGTH(body) - LENGTH(REPLACE(body, ' ', '')), INSERT(body, 2, 3, '*'), ASCII(body) FROM Notes
SELECT LPAD(id, 3, '0'), RPAD(name, 2, '.'), LPAD(name, 6, 'xy'), REPEAT('ab', id), SPACE(id), ELT(id, 'a', 'b'), CHAR(64 + id), UCASE(name) FROM Staff
SELECT id, body LIKE 'flu%', body LIKE '% cold2%', body LIKE '_\_%', body LIKE '%|%%' ESCAPE '|', body NOT LIKE '%.com', body LIKE BINARY '%site%' FROM Notes
SELECT id FROM Notes WHERE body REGEXP '^[a-zA-Z][a-zA-Z0-9_.-]*@site\\.com$'
SELECT id, body RLIKE '\\bflu1\\b', body NOT REGEXP '[[:digit:]]{2}', body REGEXP '(^| )COLD', body REGEXP '^[a-z][\\w.-]*@site[.]com$' FROM Notes
SELECT id, REGEXP_LIKE(body, 'site', 'c'), REGEXP_LIKE(body, 'SITE'), body REGEXP '(?-i)FLU', body COLLATE utf8mb4_bin REGEXP 'site' FROM Notes -- mysql8
SELECT REGEXP_SUBSTR(body, '[0-9]+'), REGEXP_SUBSTR(body, '[a-z]+', 1, 2), REGEXP_REPLACE(body, '([a-z])[0-9]', '$1#'), REGEXP_INSTR(body, '[0-9]') FROM Notes -- mysql8
SELECT id, body REGEXP '^[a-z][a-z0-9_\\.\\-]*@site\.com$', body REGEXP '^[A-Za-z][A-Za-z0-9\_\.\-]*@', body REGEXP '^[a-z][\\w-.]*@' FROM Notes -- mysql8
SELECT SOUNDEX(name) FROM Staff -- unsupported

-- Dates
SELECT YEAR(hired), MONTH(hired), DAY(hired), QUARTER(hired), DAYOFWEEK(hired), WEEKDAY(hired), DAYOFYEAR(hired), DAYOFMONTH(hired) FROM Staff
SELECT WEEK(hired), WEEK(hired, 1), WEEK(hired, 2), WEEK(hired, 3), WEEK(hired, 4), WEEK(hired, 5), WEEK(hired, 6), WEEK(hired, 7) FROM Staff
SELECT YEARWEEK(hired), YEARWEEK(hired, 1), WEEKOFYEAR(hired), DAYNAME(hired), MONTHNAME(hired), LAST_DAY(hired), TO_DAYS(hired) FROM Staff
SELECT DATE_FORMAT(hired, '%Y-%m|%y %c %e %D|%W, %M %d|%a %b %j %w|%U %u %V %v %X %x|%%') FROM Staff
SELECT DATE_FORMAT(sold, '%H:%i:%s %h %l %k %p|%T|%r'), DATE(sold), TIME(sold), HOUR(sold), MINUTE(sold), SECOND(sold) FROM Sales
SELECT EXTRACT(YEAR FROM sold), EXTRACT(YEAR_MONTH FROM sold), EXTRACT(HOUR FROM sold), EXTRACT(WEEK FROM sold), UNIX_TIMESTAMP(sold) FROM Sales
SELECT hired + INTERVAL 1 MONTH, hired - INTERVAL 1 YEAR, INTERVAL id DAY + hired, DATE_ADD(hired, INTERVAL -id + 1 WEEK), DATE_SUB(hired, INTERVAL '1' QUARTER) FROM Staff
SELECT ADDDATE(hired, 1), SUBDATE(hired, id), ADDDATE(hired, INTERVAL 2 HOUR), TIMESTAMPADD(DAY, 2, hired), hired + INTERVAL 1 DAY - INTERVAL 1 SECOND FROM Staff
SELECT hired - INTERVAL ROW_NUMBER() OVER (ORDER BY id) DAY, DATE_SUB(hired, INTERVAL (id - 1) DAY), DATE_SUB(hired, INTERVAL WEEKDAY(hired) DAY) FROM Staff
SELECT DATE_ADD(sold, INTERVAL 1 DAY), sold + INTERVAL 90 MINUTE, DATE_ADD('2020-01-31', INTERVAL 1 MONTH), '2020-01-01' - INTERVAL 1 SECOND FROM Sales
SELECT DATEDIFF(sold, '2020-1-2'), TIMESTAMPDIFF(DAY, '2020-01-02', sold), TIMESTAMPDIFF(SECOND, sold, '2020-01-02'), TIMESTAMPDIFF(hour, '2020-01-01', sold) FROM Sales
SELECT TIMESTAMPDIFF(MONTH, hired, '2020-02-29'), TIMESTAMPDIFF(YEAR, hired, '2021-02-28'), TIMESTAMPDIFF(WEEK, hired, '2020-03-01') FROM Staff
SELECT id, sold BETWEEN '2020-01-01' AND '2020-12-31', sold = '2020-01-01', sold <= '2020-01-01', sold LIKE '2020%', DATE(sold) = '2020-1-1' FROM Sales
SELECT id, hired = '2020/2/1', hired > '2020-2-1', hired = '2020-02-29 00:00:00', hired IN ('2020-1-31', '20200201'), hired > 20200131, hired >= DATE '2020-02-01' FROM Staff
SELECT id, hired + 1, hired - hired, LEFT(hired, 7), YEAR(hired) = '2020', MONTH(hired) = '02', DATE_FORMAT(hired, '%Y%m') = 202002 FROM Staff
SELECT a.id, b.id FROM Staff a JOIN Staff b ON a.hired = b.hired + INTERVAL 1 DAY OR a.hired - b.hired = 28
SELECT s.id, x.id FROM Staff s JOIN Sales x ON x.sold = s.hired + INTERVAL 2 DAY
SELECT id FROM Sales WHERE sold IN (SELECT hired + INTERVAL 2 DAY FROM Staff)
SELECT id FROM Staff WHERE (team, hired) IN (SELECT team, DATE_ADD(MIN(hired), INTERVAL 28 DAY) FROM Staff GROUP BY team)
SELECT id FROM Staff WHERE hired BETWEEN DATE_SUB('2020-02-29', INTERVAL 29 DAY) AND '2020-02-29'
SELECT id, day BETWEEN '2020-03-01' AND '2020-03-02', DATEDIFF(day, '2020-03-01'), day + INTERVAL 1 DAY, day > DATE('2020-3-1'), CAST(day AS DATE) FROM Notes
SELECT id, HOUR(at), TIME_TO_SEC(at), at > '9:00:00', TIMEDIFF(at, '12:00:00'), SEC_TO_TIME(id * 4000), at BETWEEN '09:00' AND '13:00' FROM Notes
SELECT TIMEDIFF(sold, '2020-01-01 12:00:00'), TIME_TO_SEC(TIMEDIFF(sold, '2020-01-01 12:00:00')) / 3600 FROM Sales WHERE id < 5
SELECT STR_TO_DATE('4/1/2006', '%m/%d/%Y'), STR_TO_DATE('2006-04-01 7:05', '%Y-%m-%d %H:%i'), MAKEDATE(2020, 60), FROM_DAYS(737850), FROM_UNIXTIME(86400)
SELECT PERIOD_DIFF(202101, 202011), PERIOD_ADD(202012, 2), DATE('2020-02-30'), YEAR('x'), CAST('2020-1-2' AS DATETIME), CURDATE() > '2020-01-01', YEAR(NOW()) > 2020, CURRENT_DATE > '2020-01-01'
SELECT id FROM Sales WHERE sold BETWEEN 20200101 AND 20200229
SELECT hired + INTERVAL (1 - DAYOFWEEK(hired)) DAY, hired - INTERVAL DAY(hired) - 1 DAY, hired + INTERVAL - 1 DAY, hired + INTERVAL 1 + 1 DAY, hired + INTERVAL (SELECT 1) DAY, hired + INTERVAL s.id DAY FROM Staff s
SELECT hired + INTERVAL day DAY, DATE_ADD(hired, INTERVAL month MONTH) FROM (SELECT hired, id day, id month FROM Staff) t
SELECT ADDTIME(at, '01:00:00'), ADDTIME(CONCAT(day, ' ', at), '1:00'), TIME_FORMAT(at, '%H.%i') FROM Notes
SELECT GREATEST(hired, '2020-02-01'), DATEDIFF(LEAST(hired, '2020-02-01'), '2020-01-01') FROM Staff

-- Groups
SELECT team, name, MAX(pay) FROM Staff GROUP BY team
SELECT team, id, MIN(pay) FROM Staff GROUP BY team
SELECT name, MIN(pay) FROM Staff
SELECT * FROM Staff GROUP BY team ORDER BY NULL, team
SELECT team, COUNT(*) n FROM Staff GROUP BY team HAVING n > 1 ORDER BY n DESC
SELECT team, SUM(pay) pay FROM Staff GROUP BY team HAVING pay > 1000 AND SUM(pay) < 1500
SELECT team, SUM(pay) pay FROM Staff GROUP BY team ORDER BY SUM(pay), pay
SELECT -pay AS pay FROM Staff GROUP BY pay HAVING pay > 500
SELECT -pay AS pay FROM Staff ORDER BY pay
SELECT pay * 2 AS twice FROM Staff HAVING twice > 1000
SELECT pay AS p FROM Staff HAVING pay > 500
SELECT id, pay FROM Staff HAVING pay = MAX(pay)
SELECT 'many' FROM Staff HAVING COUNT(*) > 3
SELECT team FROM Staff GROUP BY team HAVING pay > 1 -- refused
SELECT team, pay FROM Staff s GROUP BY team HAVING s.pay > 400
SELECT DATE_FORMAT(hired, '%Y') AS year, COUNT(*) FROM Staff GROUP BY year HAVING year > 2019
SELECT s.team, COUNT(*) FROM Staff s JOIN Teams t ON s.team = t.team GROUP BY team HAVING team > 0 ORDER BY team
SELECT 1 AS one, 'a' AS k, COUNT(*) FROM Staff GROUP BY one, k ORDER BY one
SELECT team, COUNT(*) FROM Staff GROUP BY (team) ORDER BY COUNT(*) DESC, 1 LIMIT 1, 2
SELECT team FROM Staff GROUP BY team ORDER BY AVG(pay) DESC LIMIT 2 OFFSET 1
SELECT team, COUNT(*) c FROM Staff GROUP BY c -- refused
SELECT SUM(DISTINCT pay), AVG(DISTINCT pay), COUNT(DISTINCT(pay)), COUNT(DISTINCT IF(pay > 400, team, NULL)), COUNT(1), COUNT(pay > 500 OR NULL) FROM Staff
SELECT team, GROUP_CONCAT(name ORDER BY pay DESC, id SEPARATOR '; '), GROUP_CONCAT(DISTINCT level), GROUP_CONCAT(id, ':', pay ORDER BY id) FROM Staff GROUP BY team -- mysql8
SELECT GROUP_CONCAT(DISTINCT pay ORDER BY pay), GROUP_CONCAT(id ORDER BY 1 DESC SEPARATOR ''), LOWER(GROUP_CONCAT(DISTINCT name)), GROUP_CONCAT(DISTINCT(team) ORDER BY team ASC SEPARATOR ",") FROM Staff
SELECT GROUP_CONCAT(price ORDER BY id) FROM Sales
SELECT title FROM Teams t JOIN Staff s USING (team) GROUP BY s.team HAVING team > 1 -- mysql8
SELECT name FROM (SELECT name, team FROM Staff ORDER BY pay) t GROUP BY team
SELECT name FROM (SELECT name, team FROM Staff ORDER BY pay DESC LIMIT 100) t GROUP BY team
SELECT ANY_VALUE(team), COUNT(*) FROM Staff GROUP BY team -- mysql8
SELECT team, SUM(pay) FROM Staff GROUP BY team WITH ROLLUP -- unsupported

-- Subqueries
SELECT (SELECT DISTINCT pay FROM Staff ORDER BY pay DESC LIMIT 1 OFFSET 1) AS second, (SELECT pay FROM Staff WHERE id = 0) AS none
SELECT IFNULL((SELECT pay FROM Staff ORDER BY 1 LIMIT 9, 1), NULL)
SELECT id FROM Staff s WHERE pay > (SELECT AVG(pay) FROM Staff WHERE team = s.team)
SELECT id FROM Staff s WHERE 2 > (SELECT COUNT(DISTINCT pay) FROM Staff t WHERE t.pay > s.pay AND t.team = s.team)
SELECT team FROM Teams t WHERE NOT EXISTS (SELECT * FROM Staff WHERE team = t.team)
SELECT id FROM Staff WHERE (team, pay) IN (SELECT team, MAX(pay) FROM Staff GROUP BY team)
SELECT id FROM Staff WHERE (team, pay) NOT IN ((1, 900), (2, 500)) AND (team, id) > (1, 1)
SELECT id FROM Staff WHERE (team, pay) = (SELECT team, pay FROM Staff WHERE id = 3)
SELECT id FROM Staff WHERE UPPER(name) IN (SELECT LOWER(name) FROM Staff WHERE id < 3)
SELECT id, pay >= ALL (SELECT pay FROM Staff), pay > ALL (SELECT pay FROM Staff WHERE id = 0), pay < ANY (SELECT pay FROM Staff), pay = SOME (SELECT 500) FROM Staff
SELECT id, pay <> ALL (SELECT pay FROM Staff WHERE id < 3), pay = ALL (SELECT pay FROM Staff WHERE id IN (2, 3)), pay <> ANY (SELECT pay FROM Staff WHERE id IN (2, 3)) FROM Staff
SELECT team FROM Staff GROUP BY team HAVING COUNT(*) >= ALL (SELECT COUNT(*) FROM Staff GROUP BY team)
SELECT team FROM Staff GROUP BY team HAVING AVG(id) = (SELECT AVG(id) FROM Staff WHERE team = 2)
SELECT team, COUNT(*) / (SELECT COUNT(*) FROM Staff), (SELECT title FROM Teams WHERE team = s.team) FROM Staff s GROUP BY team
SELECT team, SUM(pay) total FROM Staff GROUP BY team HAVING total = (SELECT MAX(p) FROM (SELECT SUM(pay) p FROM Staff GROUP BY team) x)
SELECT id AS me, (SELECT COUNT(*) FROM Sales WHERE staff = me) FROM Staff
SELECT team, (SELECT name FROM Staff WHERE pay = MAX(s.pay) LIMIT 1) FROM Staff s GROUP BY team -- unsupported
SELECT id, (SELECT COUNT(*) FROM (SELECT DISTINCT pay p FROM Staff) d WHERE p >= s.pay) FROM Staff s
SELECT id FROM Staff WHERE id IN (SELECT boss FROM Staff UNION SELECT staff FROM Sales)
SELECT id FROM Staff WHERE id IN ((SELECT MIN(id) FROM Staff), (SELECT MAX(id) FROM Staff))
SELECT id FROM Staff WHERE id IN ((SELECT boss FROM Staff))
SELECT ROUND(100 * (SELECT COUNT(*) FROM Staff a WHERE (team, pay) IN (SELECT team, m FROM (SELECT team, IFNULL(ROUND(AVG(CASE WHEN id IN (SELECT id FROM (SELECT id FROM Staff WHERE pay > (SELECT ROUND(AVG(pay) / 2, 1) FROM Staff)) z) THEN pay END)), 0) m FROM Staff GROUP BY team) y)) / COUNT(*), 2) FROM Staff

-- Unions and common tables
SELECT team FROM Staff UNION SELECT team FROM Teams ORDER BY team DESC LIMIT 3
SELECT id AS x, 'a' AS k FROM Staff UNION ALL SELECT team, title FROM Teams UNION SELECT 1, 'a' ORDER BY x, k -- names
(SELECT name AS r FROM Staff ORDER BY pay DESC LIMIT 1) UNION ALL (SELECT title FROM Teams ORDER BY title LIMIT 1)
(SELECT id FROM Staff) ORDER BY id DESC LIMIT 2
SELECT id FROM Staff UNION SELECT title FROM Teams
SELECT price FROM Sales UNION SELECT id FROM Staff UNION SELECT NULL
SELECT COUNT(*) FROM (SELECT NULL c UNION SELECT city FROM Teams UNION SELECT 'OSLO') u
SELECT team FROM Staff INTERSECT SELECT team FROM Teams
SELECT team FROM Staff EXCEPT SELECT team FROM Teams
SELECT 1 UNION SELECT 2 INTERSECT SELECT 3
SELECT pay FROM Staff WHERE id = 0 UNION ALL SELECT NULL LIMIT 1
WITH a AS (SELECT * FROM Staff WHERE pay > 400), b (t, n) AS (SELECT team, COUNT(*) FROM a GROUP BY 1) SELECT name, n FROM a JOIN b ON t = team
WITH Staff AS (SELECT id FROM Staff WHERE id < 3) SELECT * FROM Staff UNION ALL SELECT * FROM Staff -- mysql8
WITH a AS (SELECT id FROM Staff) (SELECT MIN(id) FROM a) UNION (SELECT MAX(id) FROM a)
SELECT * FROM (WITH a AS (SELECT id FROM Staff) SELECT * FROM a WHERE id > 5) b
SELECT * FROM (VALUES ROW(1, 'a'), ROW(2, 'b')) v (n, k) -- mysql8 names
WITH RECURSIVE n AS (SELECT 1 AS i UNION ALL SELECT i + 1 FROM n WHERE i < (SELECT MAX(id) FROM Staff)) SELECT i FROM n
WITH RECURSIVE d (day) AS (SELECT MIN(hired) FROM Staff UNION SELECT day + INTERVAL 1 DAY FROM d WHERE day < '2020-1-3') SELECT * FROM d
WITH RECURSIVE t AS (SELECT id, 1 depth, CAST(name AS CHAR(99)) path FROM Staff WHERE boss IS NULL UNION ALL SELECT s.id, depth + 1, CONCAT(path, '>', s.name) FROM Staff s JOIN t ON s.boss = t.id), u AS (SELECT 1 x UNION SELECT 2) SELECT * FROM t, u
WITH RECURSIVE t (n, s) AS (SELECT 1, CAST('' AS CHAR(20)) UNION ALL SELECT n + 1, n FROM t WHERE n < 3) SELECT * FROM t
WITH RECURSIVE t (d) AS (SELECT '2020-01-01' UNION ALL SELECT DATE(d + INTERVAL 1 DAY) FROM t WHERE d < '2020-01-03') SELECT * FROM t
WITH RECURSIVE w AS ((SELECT id, SUBSTRING_INDEX(body, '.', 1) word, SUBSTRING(body, LENGTH(SUBSTRING_INDEX(body, '.', 1)) + 2) rest FROM Notes) UNION ALL (SELECT id, SUBSTRING_INDEX(rest, '.', 1), SUBSTRING(rest, LENGTH(SUBSTRING_INDEX(rest, '.', 1)) + 2) FROM w WHERE rest <> '')) SELECT id, word FROM w

-- Windows
SELECT id, RANK() OVER (ORDER BY pay DESC), DENSE_RANK() OVER (PARTITION BY team ORDER BY pay), ROW_NUMBER() OVER (ORDER BY name, id), NTILE(3) OVER (ORDER BY id) FROM Staff
SELECT id, ROUND(PERCENT_RANK() OVER (ORDER BY pay), 4), ROUND(CUME_DIST() OVER (ORDER BY pay), 4), COUNT(*) OVER (PARTITION BY name) FROM Staff
SELECT id, LAG(pay) OVER w, LEAD(name, 2) OVER w, FIRST_VALUE(hired) OVER w, LAST_VALUE(pay) OVER w, NTH_VALUE(pay, 2) OVER w FROM Staff WINDOW w AS (ORDER BY id)
SELECT id, LAG(pay, 1, 0) OVER (w ORDER BY id), LEAD(hired, 1, '2030-1-1') OVER (ORDER BY id), DATEDIFF(LEAD(hired, 1, '2030-1-1') OVER (ORDER BY id), hired) FROM Staff WINDOW w AS (PARTITION BY team) -- mysql8
SELECT id, SUM(pay) OVER (ORDER BY pay), AVG(pay) OVER (ORDER BY id ROWS 2 PRECEDING), MAX(name) OVER (ORDER BY id ROWS BETWEEN 1 FOLLOWING AND 2 FOLLOWING) FROM Staff
SELECT id, SUM(price) OVER (ORDER BY id), ROUND(AVG(price) OVER (PARTITION BY staff), 2), MIN(sold) OVER (), SUM(units) OVER (ORDER BY id RANGE BETWEEN 2 PRECEDING AND CURRENT ROW) FROM Sales
SELECT id, SUM(units) OVER (ORDER BY DATE(sold) RANGE BETWEEN INTERVAL 3 DAY PRECEDING AND CURRENT ROW), COUNT(*) OVER (ORDER BY sold DESC RANGE INTERVAL '24' HOUR PRECEDING) FROM Sales -- mysql8
SELECT SUM(pay) OVER (ORDER BY hired RANGE 6 PRECEDING) FROM Staff -- refused
SELECT team, RANK() OVER (ORDER BY SUM(pay) DESC), SUM(SUM(pay)) OVER (ORDER BY team), SUM(pay) / SUM(SUM(pay)) OVER (), AVG(COUNT(*)) OVER () FROM Staff GROUP BY team
SELECT ROW_NUMBER() OVER () id, name FROM Staff ORDER BY IF(MOD(id, 2) = 0, id - 1, id + 1) -- mysql8
SELECT ROW_NUMBER() OVER () n, id FROM Staff ORDER BY n DESC -- mysql8
SELECT LAG(id) OVER w, SUM(pay) OVER (), -id k FROM Staff WHERE id > 2 WINDOW w AS () ORDER BY k LIMIT 3 -- mysql8
SELECT ROW_NUMBER() OVER (), RANK() OVER (ORDER BY id), id FROM Staff ORDER BY id DESC -- mysql8
SELECT DISTINCT ROW_NUMBER() OVER (), id FROM Staff ORDER BY id DESC -- mysql8
SELECT ROW_NUMBER() OVER (), t.* FROM (SELECT DISTINCT team FROM Staff) t ORDER BY team DESC -- mysql8
SELECT team, SUM(pay) OVER (ORDER BY team) FROM Staff GROUP BY team HAVING COUNT(*) > 1
SELECT DISTINCT team, MAX(pay) OVER (PARTITION BY team) FROM Staff
SELECT id FROM Staff ORDER BY ROW_NUMBER() OVER (ORDER BY pay DESC, id)
SELECT id, RANK() OVER (ORDER BY level) FROM Staff
SELECT g, COUNT(*) FROM (SELECT id - ROW_NUMBER() OVER (ORDER BY id) g FROM Staff WHERE pay >= 320) t GROUP BY g
SELECT id, SUM(pay > 400) OVER (ORDER BY id ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING), RANK() OVER (ORDER BY pay) <= 2 FROM Staff

-- Variables
SELECT id, @n := @n + 1 AS n FROM Staff, (SELECT @n := 0) init ORDER BY pay DESC, id -- mysql8
SELECT pay, @r := @r + (@p <> (@p := pay)) r FROM Staff, (SELECT @r := 0, @p := -1) init WHERE pay > 0 ORDER BY pay DESC -- mysql8
SELECT id FROM (SELECT id, @c := IF(@t = team, @c + 1, 1) c, @t := team FROM Staff, (SELECT @c := 0, @t := NULL) i) x WHERE c > 1
SELECT id, CAST(CASE WHEN @q = pay THEN @k WHEN (@q := pay) IS NOT NULL THEN @k := @k + 1 END AS SIGNED) FROM Staff, (SELECT @k := 0, @q := 0) i
SELECT id, @a := @a + pay FROM (SELECT * FROM Staff ORDER BY pay DESC) s, (SELECT @a := 0) v -- mysql8
SELECT id, IF(id % 2, @z := @z + 1, @z := @z * 2), @never FROM Staff JOIN (SELECT @z := 1) i

-- Changes
DELETE a FROM Staff a, Staff b WHERE a.name = b.name AND a.id > b.id
DELETE a.* FROM Staff a JOIN Staff b ON a.team = b.team AND a.id > b.id
DELETE FROM a USING Staff a INNER JOIN Staff b WHERE a.pay < b.pay
DELETE b FROM Staff a JOIN Staff b ON a.id = b.boss WHERE a.id = 3
DELETE Staff FROM Staff LEFT JOIN Teams USING (team) WHERE title IS NULL
DELETE FROM Staff WHERE id NOT IN (SELECT * FROM (SELECT MIN(id) FROM Staff GROUP BY name) t)
DELETE FROM Staff WHERE id NOT IN (SELECT MIN(id) FROM Staff GROUP BY name) -- refused mysql8
WITH t AS (SELECT id, ROW_NUMBER() OVER (PARTITION BY name ORDER BY id) n FROM Staff) DELETE FROM Staff WHERE id IN (SELECT id FROM t WHERE n > 1) -- mysql8
DELETE FROM Staff s WHERE s.pay < 500 -- mysql8
DELETE FROM Staff ORDER BY pay DESC LIMIT 2
DELETE FROM Staff
UPDATE Staff SET level = IF(level = 'low', 'high', 'low')
UPDATE Staff SET level = CASE level WHEN 'LOW' THEN 'MID' ELSE 'low' END, pay = pay * 1.105, boss = pay WHERE id > 1
UPDATE Staff s JOIN Teams t ON s.team = t.team SET s.name = title, hired = hired + INTERVAL 1 DAY
UPDATE Staff SET name = CHAR(ASCII('f') ^ ASCII('m') ^ ASCII('f'))
UPDATE Staff SET wage = 1 -- refused

-- Functions, which are called with 2. A MariaDB that was never installed has nowhere to keep them.
CREATE FUNCTION f(N INT) RETURNS INT BEGIN SET N = N - 1; RETURN (SELECT DISTINCT pay FROM Staff ORDER BY pay DESC LIMIT 1 OFFSET N); END -- mysql8
CREATE FUNCTION f(N INT) RETURNS INT BEGIN DECLARE m INT; SET m := n - 1; RETURN (SELECT IFNULL((SELECT pay FROM Staff GROUP BY 1 ORDER BY 1 DESC LIMIT m, 1), NULL) AS x); END; -- mysql8
CREATE FUNCTION f(N INT) RETURNS INT DETERMINISTIC BEGIN DECLARE a, b INT DEFAULT N * 9; RETURN (SELECT pay FROM Staff LIMIT a, b); END -- mysql8
CREATE FUNCTION f(N INT) RETURNS INT BEGIN RETURN (WITH t AS (SELECT pay, DENSE_RANK() OVER (ORDER BY pay DESC) r FROM Staff) SELECT DISTINCT pay FROM t WHERE r = N); END -- mysql8
CREATE FUNCTION f(N INT) RETURNS INT BEGIN DECLARE r INT; IF N < 1 THEN RETURN NULL; ELSEIF N = 2 THEN SELECT MAX(pay) INTO r FROM Staff; ELSE SET r = 0; END IF; RETURN r; END -- mysql8
CREATE FUNCTION f(N INT) RETURNS INT BEGIN DECLARE a INT; DECLARE b INT; SET a = N, b = IF(N, 1, 2); RETURN a * 10 + b; END -- mysql8
CREATE FUNCTION f(N INT) RETURNS INT BEGIN SET @m = N - 1; RETURN (SELECT MAX(pay) FROM Staff e WHERE @m = (SELECT COUNT(DISTINCT pay) FROM Staff WHERE pay > e.pay)); END -- mysql8
CREATE FUNCTION f(N INT) RETURNS INT BEGIN DECLARE M INT DEFAULT N - 1; IF (N <= 0) THEN RETURN NULL; END IF; RETURN (SELECT (SELECT DISTINCT pay FROM Staff ORDER BY pay DESC LIMIT M, 1) "x;y"); END -- mysql8
CREATE FUNCTION f(N INT) RETURNS INT RETURN (SELECT AVG(pay) FROM Staff WHERE id > N) -- mysql8
CREATE FUNCTION f(N INT) RETURNS INT BEGIN RETURN (SELECT pay FROM Staff ORDER BY pay LIMIT N - 1, 1); END -- refused mysql8
CREATE FUNCTION f(N INT) RETURNS INT BEGIN RETURN (SELECT pay FROM Staff WHERE id > N); END -- refused mysql8
CREATE FUNCTION f(N INT) RETURNS INT BEGIN WHILE N < 5 DO SET N = N + 1; END WHILE; RETURN N; END -- unsupported mysql8
