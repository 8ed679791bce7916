SELECT s.score, COUNT(DISTINCT t.score) AS 'rank'
FROM Scores s
JOIN Scores t ON s.score <= t.score
GROUP BY s.id, s.score
ORDER BY s.score DESC;
