WITH seen AS (
    SELECT *, LAG(temperature) OVER w AS last_temperature, LAG(recordDate) OVER w AS last_date
    FROM Weather
    WINDOW w AS (ORDER BY recordDate)
)
SELECT id FROM seen WHERE temperature > last_temperature AND recordDate = DATE_ADD(last_date, INTERVAL 1 DAY);
