SELECT s.student_id, s.student_name, sub.subject_name, IFNULL(g.attended_exams, 0) AS attended_exams
FROM Students s
CROSS JOIN Subjects sub
LEFT JOIN (
    SELECT student_id, subject_name, COUNT(*) AS attended_exams FROM Examinations GROUP BY student_id, subject_name
) g ON s.student_id = g.student_id AND sub.subject_name = g.subject_name
ORDER BY s.student_id, sub.subject_name;
