SELECT s.student_id, s.student_name, u.subject_name, COUNT(*) AS attended_exams
FROM Students s
CROSS JOIN Subjects u
LEFT JOIN Examinations e ON e.student_id = s.student_id AND e.subject_name = u.subject_name
GROUP BY 1, 2, 3
ORDER BY 1, 3;
