SELECT a.id, COALESCE(b.student, a.student) AS student
FROM Seat a
LEFT JOIN Seat b ON b.id <> a.id AND (b.id + 1) DIV 2 = (a.id + 1) DIV 2
ORDER BY a.id;
