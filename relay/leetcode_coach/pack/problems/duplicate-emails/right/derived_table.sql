SELECT Email
FROM (SELECT email, COUNT(email) AS n FROM Person GROUP BY email) AS counted
WHERE n >= 2;
