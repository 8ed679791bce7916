SELECT id, IF(id % 2 = 1, LEAD(student) OVER (ORDER BY id), LAG(student) OVER (ORDER BY id)) AS student
FROM Seat
ORDER BY id;
