WITH rates AS (SELECT user_id, AVG(action = 'confirmed') AS rate FROM Confirmations GROUP BY user_id)
SELECT s.user_id, CAST(COALESCE(rate, 0) AS DECIMAL(3, 2)) AS confirmation_rate
FROM rates r RIGHT JOIN Signups s ON s.user_id = r.user_id;
