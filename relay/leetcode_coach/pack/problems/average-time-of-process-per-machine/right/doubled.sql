SELECT machine_id, ROUND(AVG(IF(activity_type = 'end', timestamp, -timestamp)) * 2, 3) AS processing_time
FROM Activity
GROUP BY machine_id;
