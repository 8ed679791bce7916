SELECT a.machine_id, ROUND(AVG(b.timestamp - a.timestamp), 3) processing_time
FROM Activity a, Activity b
WHERE a.machine_id = b.machine_id AND a.process_id = b.process_id AND a.timestamp < b.timestamp
GROUP BY 1;
