SELECT ROUND(COUNT(*) / (SELECT COUNT(DISTINCT player_id) FROM Activity), 2) AS fraction
FROM Activity a
WHERE NOT EXISTS (SELECT 1 FROM Activity b WHERE b.player_id = a.player_id AND b.event_date < a.event_date)
  AND EXISTS (SELECT 1 FROM Activity b WHERE b.player_id = a.player_id AND DATEDIFF(b.event_date, a.event_date) = 1);
