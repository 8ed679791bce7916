SELECT machine_id, ROUND(SUM(seconds) / COUNT(*), 3) AS processing_time
FROM (SELECT machine_id, MAX(timestamp) - MIN(timestamp) AS seconds FROM Activity GROUP BY machine_id, process_id) runs
GROUP BY machine_id;
