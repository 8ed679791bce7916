SELECT user_id, IFNULL(ROUND(SUM(action = 'confirmed') / COUNT(action), 2), 0.00) AS confirmation_rate
FROM Signups LEFT JOIN Confirmations USING (user_id)
GROUP BY 1;
