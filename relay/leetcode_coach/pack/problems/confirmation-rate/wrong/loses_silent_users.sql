SELECT user_id, ROUND(AVG(action = 'confirmed'), 2) AS confirmation_rate
FROM Confirmations
GROUP BY user_id;
