SELECT ROUND(COUNT(back.player_id) / COUNT(*), 2) AS fraction
FROM (SELECT player_id, MIN(event_date) AS first_day FROM Activity GROUP BY player_id) firsts
LEFT JOIN Activity back
  ON back.player_id = firsts.player_id AND back.event_date = DATE_ADD(firsts.first_day, INTERVAL 1 DAY);
