SELECT name FROM Customer WHERE referee_id != '2'
UNION ALL
SELECT name FROM Customer WHERE ISNULL(referee_id);
