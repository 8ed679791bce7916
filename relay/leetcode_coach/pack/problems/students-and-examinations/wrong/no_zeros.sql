SELECT student_id, student_name, subject_name, COUNT(*) AS attended_exams
FROM Students
JOIN Examinations USING (student_id)
GROUP BY 1, 2, 3
ORDER BY 1, 3;
