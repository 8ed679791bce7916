SELECT score, (SELECT COUNT(DISTINCT score) FROM Scores WHERE score >= s.score) `rank`
FROM Scores s
ORDER BY `rank`;
