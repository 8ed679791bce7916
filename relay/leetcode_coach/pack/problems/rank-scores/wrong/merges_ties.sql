SELECT score, DENSE_RANK() OVER (ORDER BY score DESC) AS `rank`
FROM Scores
GROUP BY score
ORDER BY score DESC;
