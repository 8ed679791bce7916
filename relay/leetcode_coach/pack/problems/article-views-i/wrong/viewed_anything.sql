SELECT DISTINCT author_id AS id
FROM Views
WHERE author_id IN (SELECT viewer_id FROM Views)
ORDER BY id;
