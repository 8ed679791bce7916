SELECT id
FROM Weather w
WHERE temperature > (SELECT temperature FROM Weather WHERE recordDate = w.recordDate - INTERVAL 1 DAY);
