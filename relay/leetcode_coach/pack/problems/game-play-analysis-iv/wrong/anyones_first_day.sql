SELECT ROUND(COUNT(DISTINCT player_id) / (SELECT COUNT(DISTINCT player_id) FROM Activity), 2) AS fraction
FROM Activity
WHERE event_date - INTERVAL 1 DAY IN (SELECT MIN(event_date) FROM Activity GROUP BY player_id);
