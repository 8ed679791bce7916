-- Queries for problems outside the pack, for tests/bench/sql.py. The comment gives the problem's number, and `wrong`.
CREATE FUNCTION getNthHighestSalary(N INT) RETURNS INT BEGIN SET N = N - 1; RETURN (SELECT DISTINCT salary FROM Employee ORDER BY salary DESC LIMIT N, 1); END -- 177
CREATE FUNCTION getNthHighestSalary(N INT) RETURNS INT BEGIN RETURN (SELECT MAX(salary) FROM (SELECT salary, DENSE_RANK() OVER (ORDER BY salary DESC) r FROM Employee) t WHERE r = N); END -- 177
CREATE FUNCTION getNthHighestSalary(N INT) RETURNS INT BEGIN RETURN (SELECT salary FROM Employee ORDER BY salary DESC LIMIT N, 1); END -- 177 wrong
SELECT request_at Day, ROUND(AVG(status != 'completed'), 2) 'Cancellation Rate' FROM Trips t JOIN Users c ON c.users_id = client_id AND c.banned = 'no' JOIN Users d ON d.users_id = driver_id AND d.banned = "No" WHERE request_at BETWEEN '2013-10-01' AND '2013-10-03' GROUP BY 1 -- 262
SELECT request_at AS Day, ROUND(SUM(IF(status LIKE 'cancelled%', 1, 0)) / COUNT(*), 2) AS `Cancellation Rate` FROM Trips WHERE DATEDIFF(request_at, '2013-10-01') BETWEEN 0 AND 2 AND client_id NOT IN (SELECT users_id FROM Users WHERE banned = 'Yes') GROUP BY Day ORDER BY NULL -- 262
SELECT request_at Day, ROUND(AVG(status != 'completed'), 2) 'Cancellation Rate' FROM Trips GROUP BY 1 -- 262 wrong
SELECT name, area, population FROM World WHERE area >= 3e6 || population >= 25e6 -- 595
SELECT name, population, area FROM World WHERE area >= 3000000 UNION SELECT name, population, area FROM World WHERE population >= 25000000 -- 595
SELECT name, population, area FROM World WHERE area >= 3e6 AND population >= 25e6 -- 595 wrong
SELECT id, COUNT(*) num FROM (SELECT requester_id id FROM RequestAccepted UNION ALL SELECT accepter_id FROM RequestAccepted) t GROUP BY id ORDER BY num DESC LIMIT 1 -- 602
WITH t AS (SELECT requester_id id FROM RequestAccepted UNION ALL SELECT accepter_id FROM RequestAccepted) SELECT id, COUNT(1) num FROM t GROUP BY 1 HAVING num >= ALL (SELECT COUNT(1) FROM t GROUP BY id) -- 602
SELECT requester_id id, COUNT(*) num FROM RequestAccepted GROUP BY id ORDER BY num DESC LIMIT 1 -- 602 wrong
SELECT s.name FROM SalesPerson s LEFT JOIN Orders USING (sales_id) LEFT JOIN Company c USING (com_id) GROUP BY sales_id HAVING IFNULL(SUM(c.name = 'RED'), 0) = 0 -- 607
SELECT name FROM salesperson WHERE sales_id <> ALL (SELECT sales_id FROM orders NATURAL JOIN company WHERE name = 'red') -- 607
SELECT DISTINCT s.name FROM SalesPerson s JOIN Orders USING (sales_id) JOIN Company c USING (com_id) WHERE c.name <> 'RED' -- 607 wrong
SELECT product_name, year, price FROM Sales JOIN Product USING (product_id) -- 1068
SELECT product_name, year, price FROM Sales RIGHT JOIN Product USING (product_id) -- 1068 wrong
SELECT product_id, year first_year, quantity, price FROM Sales WHERE (product_id, year) IN (SELECT product_id, MIN(year) FROM Sales GROUP BY 1) -- 1070
SELECT product_id, MAX(year) first_year, quantity, price FROM Sales GROUP BY 1 -- 1070 wrong
SELECT user_id buyer_id, join_date, COUNT(order_id) orders_in_2019 FROM Users LEFT JOIN Orders ON user_id = buyer_id AND YEAR(order_date) = '2019' GROUP BY user_id -- 1158
SELECT user_id buyer_id, join_date, IFNULL(SUM(order_date LIKE '2019%'), 0) orders_in_2019 FROM Users u LEFT JOIN Orders o ON user_id = o.buyer_id GROUP BY 1 -- 1158
SELECT user_id buyer_id, join_date, COUNT(*) orders_in_2019 FROM Users LEFT JOIN Orders ON user_id = buyer_id WHERE YEAR(order_date) = 2019 GROUP BY user_id -- 1158 wrong
SELECT DISTINCT product_id, IFNULL((SELECT new_price FROM Products q WHERE q.product_id = p.product_id AND change_date <= '2019-8-16' ORDER BY change_date DESC LIMIT 1), 10) price FROM Products p -- 1164
SELECT product_id, SUBSTRING_INDEX(IFNULL(GROUP_CONCAT(IF(change_date < '2019-08-16' + INTERVAL 1 DAY, new_price, NULL) ORDER BY change_date DESC), 10), ',', 1) + 0 price FROM Products GROUP BY 1 -- 1164
SELECT product_id, MAX(new_price) price FROM Products WHERE change_date <= '2019-08-16' GROUP BY 1 -- 1164 wrong
SELECT ROUND(100 * AVG(order_date = customer_pref_delivery_date), 2) immediate_percentage FROM Delivery WHERE (customer_id, order_date) IN (SELECT customer_id, MIN(order_date) FROM Delivery GROUP BY 1) -- 1174
SELECT ROUND(100 * SUM(a = b) / COUNT(*), 2) immediate_percentage FROM (SELECT MIN(order_date) a, MIN(customer_pref_delivery_date) b FROM Delivery GROUP BY customer_id) t -- 1174
SELECT ROUND(100 * AVG(order_date = customer_pref_delivery_date), 2) immediate_percentage FROM Delivery -- 1174 wrong
SELECT id, SUM(IF(month = 'Jan', revenue, NULL)) Jan_Revenue, SUM(IF(month = 'Feb', revenue, NULL)) Feb_Revenue, SUM(IF(month = 'Mar', revenue, NULL)) Mar_Revenue, SUM(IF(month = 'Apr', revenue, NULL)) Apr_Revenue, SUM(IF(month = 'Dec', revenue, NULL)) Dec_Revenue FROM Department GROUP BY id -- 1179
SELECT id, SUM(IF(month = 'Jan', revenue, 0)) Jan_Revenue, SUM(IF(month = 'Feb', revenue, 0)) Feb_Revenue, SUM(IF(month = 'Mar', revenue, 0)) Mar_Revenue, SUM(IF(month = 'Dec', revenue, 0)) Dec_Revenue FROM Department GROUP BY id -- 1179 wrong
SELECT unique_id, name FROM EmployeeUNI RIGHT JOIN Employees USING (id) -- 1378
SELECT unique_id, name FROM EmployeeUNI JOIN Employees USING (id) -- 1378 wrong
SELECT name, IFNULL(SUM(distance), 0) travelled_distance FROM Users u LEFT JOIN Rides r ON u.id = r.user_id GROUP BY u.id ORDER BY 2 DESC, 1 -- 1407
SELECT name, IFNULL(SUM(distance), 0) travelled_distance FROM Users u LEFT JOIN Rides r ON u.id = r.user_id GROUP BY u.id ORDER BY 2 DESC, 1 DESC -- 1407 wrong
SELECT * FROM Users WHERE mail REGEXP '^[a-z][a-z0-9_.-]*@leetcode\\.com$' -- 1517
SELECT * FROM Users WHERE REGEXP_LIKE(mail, '^[A-Za-z][\\w.-]*@leetcode[.]com$', 'c') -- 1517
SELECT * FROM Users WHERE mail LIKE '%@leetcode.com' -- 1517 wrong
SELECT contest_id, ROUND(COUNT(*) * 100 / (SELECT COUNT(*) FROM Users), 2) percentage FROM Register GROUP BY 1 ORDER BY 2 DESC, 1 -- 1633
SELECT contest_id, COUNT(*) * 100 / (SELECT COUNT(*) FROM Users) percentage FROM Register GROUP BY 1 ORDER BY 2 DESC, 1 -- 1633 wrong
SELECT user_id, CONCAT(UCASE(LEFT(name, 1)), LCASE(SUBSTR(name, 2))) name FROM Users ORDER BY 1 -- 1667
SELECT user_id, INSERT(LOWER(name), 1, 1, UPPER(MID(name, 1, 1))) name FROM Users ORDER BY user_id -- 1667
SELECT * FROM Users ORDER BY 1 -- 1667 wrong
SELECT tweet_id FROM Tweets WHERE CHAR_LENGTH(content) > 15 -- 1683
SELECT tweet_id FROM Tweets WHERE content > 15 -- 1683 wrong
SELECT user_id, COUNT(*) followers_count FROM Followers GROUP BY 1 ORDER BY 1 -- 1729
SELECT user_id, COUNT(*) followers_count FROM Followers GROUP BY 1 ORDER BY 2 DESC -- 1729 wrong
SELECT * FROM (SELECT product_id, "store1" store, store1 price FROM Products UNION SELECT product_id, "store2", store2 FROM Products UNION SELECT product_id, "store3", store3 FROM Products) t HAVING price IS NOT NULL -- 1795
SELECT product_id, 'store1' store, store1 price FROM Products -- 1795 wrong
SELECT user_id, MAX(time_stamp) last_stamp FROM Logins WHERE YEAR(time_stamp) = 2020 GROUP BY 1 -- 1890
SELECT user_id, MAX(time_stamp) last_stamp FROM Logins WHERE DATE_FORMAT(time_stamp, '%y') = 20 AND TIMESTAMPDIFF(YEAR, '2020-01-01', time_stamp) = 0 GROUP BY 1 -- 1890
SELECT user_id, DATE(MAX(time_stamp)) last_stamp FROM Logins WHERE YEAR(time_stamp) = 2020 GROUP BY 1 -- 1890 wrong
SELECT employee_id FROM (SELECT employee_id FROM Employees UNION ALL SELECT employee_id FROM Salaries) t GROUP BY 1 HAVING COUNT(*) = 1 ORDER BY 1 -- 1965
SELECT employee_id FROM Employees LEFT JOIN Salaries USING (employee_id) WHERE ISNULL(salary) UNION SELECT employee_id FROM Employees RIGHT JOIN Salaries USING (employee_id) WHERE ISNULL(name) ORDER BY 1 -- 1965
SELECT employee_id FROM Employees LEFT JOIN Salaries USING (employee_id) WHERE salary IS NULL -- 1965 wrong
SELECT teacher_id, COUNT(DISTINCT subject_id) cnt FROM Teacher GROUP BY 1 -- 2356
SELECT teacher_id, COUNT(subject_id) cnt FROM Teacher GROUP BY 1 -- 2356 wrong
