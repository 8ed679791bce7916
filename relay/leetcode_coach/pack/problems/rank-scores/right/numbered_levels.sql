WITH levels AS (
    SELECT score, ROW_NUMBER() OVER (ORDER BY score DESC) AS place
    FROM (SELECT DISTINCT score FROM Scores) different
)
SELECT score, place AS `rank`
FROM Scores
JOIN levels USING (score)
ORDER BY score DESC;
