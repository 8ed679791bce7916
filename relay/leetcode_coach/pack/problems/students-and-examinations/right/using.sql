SELECT student_id, student_name, subject_name, COUNT(e.student_id) AS attended_exams
FROM Students JOIN Subjects LEFT JOIN Examinations e USING (student_id, subject_name)
GROUP BY 1, 3
ORDER BY 1, 3;
