WITH days AS (
    SELECT event_date, LEAD(event_date) OVER w AS next_day, ROW_NUMBER() OVER w AS place
    FROM Activity
    WINDOW w AS (PARTITION BY player_id ORDER BY event_date)
)
SELECT ROUND(AVG(IF(next_day = event_date + INTERVAL 1 DAY, 1, 0)), 2) AS fraction FROM days WHERE place = 1;
