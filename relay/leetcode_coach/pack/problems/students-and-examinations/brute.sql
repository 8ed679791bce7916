SELECT student_id, student_name, subject_name,
       (SELECT COUNT(*) FROM Examinations e WHERE e.student_id = s.student_id AND e.subject_name = u.subject_name)
       AS attended_exams
FROM Students s, Subjects u
ORDER BY student_id, subject_name;
