SELECT IF(id % 2 = 0, id - 1, id + 1) AS id, student
FROM Seat
ORDER BY 1;
