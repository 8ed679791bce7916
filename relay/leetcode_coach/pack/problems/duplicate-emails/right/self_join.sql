SELECT DISTINCT a.email AS "Email"
FROM Person a
JOIN Person b USING (email)
WHERE a.id != b.id;
