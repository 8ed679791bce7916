SELECT user_id, COALESCE(ROUND(
    (SELECT COUNT(*) FROM Confirmations c WHERE c.user_id = s.user_id AND action = 'confirmed')
    / NULLIF((SELECT COUNT(*) FROM Confirmations c WHERE c.user_id = s.user_id), 0), 2), 0) AS confirmation_rate
FROM Signups s;
