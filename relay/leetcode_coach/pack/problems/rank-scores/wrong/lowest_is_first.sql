SELECT score, DENSE_RANK() OVER (ORDER BY score) AS `rank`
FROM Scores
ORDER BY score DESC;
