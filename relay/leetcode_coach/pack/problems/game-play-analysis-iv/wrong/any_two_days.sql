SELECT ROUND(COUNT(DISTINCT b.player_id) / COUNT(DISTINCT a.player_id), 2) AS fraction
FROM Activity a
LEFT JOIN Activity b ON b.player_id = a.player_id AND DATEDIFF(b.event_date, a.event_date) = 1;
