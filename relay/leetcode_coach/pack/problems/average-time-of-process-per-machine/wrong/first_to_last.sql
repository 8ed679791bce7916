SELECT machine_id, ROUND((MAX(timestamp) - MIN(timestamp)) / COUNT(DISTINCT process_id), 3) AS processing_time
FROM Activity
GROUP BY machine_id;
