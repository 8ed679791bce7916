SELECT author_id AS id
FROM Views
GROUP BY author_id
HAVING SUM(CASE WHEN viewer_id = author_id THEN 1 ELSE 0 END) > 0
ORDER BY author_id;
